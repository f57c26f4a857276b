import * as l10n from '@vscode/l10n';

declare function acquireVsCodeApi(): { postMessage(message: unknown): void };

export const host = acquireVsCodeApi();

type Child = Node | string | false | undefined;

/** Builds an element. Strings become text nodes, so a skill's text can never be markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

/** Renders each message from the extension, and asks for the first: a hidden page is thrown away and loaded again. */
export function renderMessages<Message>(render: (message: Message) => void): void {
  l10n.config({ contents: decodeURIComponent(document.documentElement.dataset.translations ?? '{}') });
  window.addEventListener('message', ({ data }: MessageEvent<Message>) => render(data));
  host.postMessage({ kind: 'ready' });
}
