/** What the preview's page asks of the extension. It names a cure, and can run no command of its own choice. */
export type PreviewRequest =
  { readonly kind: 'ready' } | { readonly kind: 'cure'; readonly agent: string; readonly index: number };
