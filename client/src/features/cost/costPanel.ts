import { ViewColumn, type ExtensionContext, type WebviewPanel } from 'vscode';
import { latestOnly } from '../../editor/latestOnly';
import { openAt } from '../../editor/openAt';
import { openPanel } from '../../editor/panel';
import type { PageRequest } from './pageMessages';

interface Page {
  readonly name: string;
  readonly title: string;
  load(): Promise<unknown>;
  receive?(request: PageRequest): void;
}

/** One panel of bars that open files. It loads only while it can be seen: a page asks again when it comes back. */
export class CostPanel {
  readonly #context: ExtensionContext;
  readonly #page: Page;
  #panel?: WebviewPanel;

  readonly refresh = latestOnly(async () => {
    if (!this.#panel?.visible) return;
    const message = await this.#page.load();
    await this.#panel?.webview.postMessage(message);
  });

  constructor(context: ExtensionContext, page: Page) {
    this.#context = context;
    this.#page = page;
  }

  show(): void {
    if (this.#panel) this.#panel.reveal(undefined, true);
    else {
      this.#panel = openPanel(this.#context, this.#page.name, this.#page.title);
      this.#panel.webview.onDidReceiveMessage((request: PageRequest) => this.#receive(request));
      this.#panel.onDidDispose(() => (this.#panel = undefined));
    }
    this.refresh();
  }

  #receive(request: PageRequest): void {
    this.#page.receive?.(request);
    if (request.kind !== 'open') return this.refresh();
    void openAt(request, this.#panel?.viewColumn === ViewColumn.One ? ViewColumn.Two : ViewColumn.One);
  }
}
