import { window, type Disposable, type TextEditor, type Uri } from 'vscode';
import { MainFileRequest } from '../../../server/src/protocol';
import type { Server } from '../connection/server';

/** The skill that a panel is about: the last one that was asked for, or of which any file was active. */
export class SkillSubject implements Disposable {
  readonly #server: Server;
  readonly #onDidChange: () => void;
  readonly #listener: Disposable;
  #uri?: string;
  /** Tells an answer that came too late. */
  #turn = 0;

  constructor(server: Server, onDidChange: () => void) {
    this.#server = server;
    this.#onDidChange = onDidChange;
    // A server that stops meanwhile leaves the subject as it was.
    this.#listener = window.onDidChangeActiveTextEditor((editor) => this.#follow(editor).catch(() => {}));
  }

  /** For a request's `uri`. Absent until the first `set`, and until then nothing is followed. */
  get uri(): string | undefined {
    return this.#uri;
  }

  set(uri: Uri): void {
    this.#turn++;
    this.#uri = uri.toString();
  }

  dispose(): void {
    this.#listener.dispose();
  }

  async #follow(editor: TextEditor | undefined): Promise<void> {
    if (!editor || this.#uri === undefined) return;
    const turn = ++this.#turn;
    const main = await this.#server.request(MainFileRequest, { uri: editor.document.uri.toString() });
    if (main === null || turn !== this.#turn) return;
    this.#uri = main;
    this.#onDidChange();
  }
}
