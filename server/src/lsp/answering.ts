import { LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import { messageOf, printable } from '../core/text/wording';

/** An editor turns `[text](command:…)` in a message into a link, and a skill's text must stay text. */
export function withoutLinks(message: string): string {
  return printable(message).replaceAll('](', '] (');
}

/** A failure reaches the user in its own words, not behind the name of the request. */
export async function answering<Result>(answer: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await answer();
  } catch (error) {
    throw new ResponseError(LSPErrorCodes.RequestFailed, withoutLinks(messageOf(error)));
  }
}
