// The library has such classes, but loading it would be most of the extension's activation.

/** A request's name. The types are only for the compiler. */
export class RequestType<Params, Result> {
  declare readonly types?: [Params, Result];
  constructor(readonly method: string) {}
}

export class NotificationType<Params> {
  declare readonly types?: [Params];
  constructor(readonly method: string) {}
}
