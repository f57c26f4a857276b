import { normalize } from 'pathe';
import {
  Emitter,
  TextDocuments,
  TextDocumentSyncKind,
  type Connection,
  type InitializeParams,
  type Range,
  type ServerCapabilities,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import type { Change } from '../core/changes/change';
import type { DiskEvent } from '../core/files/files';
import type { SkillDocument } from '../core/skill/document';
import type { Skill } from '../core/skill/skill';
import type { Span } from '../core/text/span';
import { BOM, type TextFile } from '../core/text/textFile';
import type { Workspace } from '../core/project/workspace';
import { eventsOf, writeChange } from '../node/writeChange';
import type { InitializationOptions, NotificationType, RequestType } from '../protocol';
import { answering } from './answering';
import type { Scheduler } from './scheduler';

export interface OpenDocument {
  readonly skill: Skill;
  readonly document: SkillDocument;
}

/** What the features share: the connection, the workspace, and the mapping between the protocol's terms and core's. */
export class Session {
  readonly connection: Connection;
  readonly workspace: Workspace;
  readonly scheduler: Scheduler;
  readonly client: InitializeParams['capabilities'];
  readonly options: InitializationOptions;
  /** Each feature adds what it serves. */
  readonly capabilities: ServerCapabilities = {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
  readonly documents = new TextDocuments(TextDocument);
  /** The folder of every skill found in the workspace or opened. */
  readonly knownRoots = new Set<string>();

  readonly started = new Emitter<void>();
  /** A buffer was opened, edited or closed. */
  readonly bufferChanged = new Emitter<string>();
  /** Fires after the results that depend on these paths were dropped. */
  readonly diskChanged = new Emitter<readonly DiskEvent[]>();
  readonly #open = new Map<string, TextDocument>();

  constructor(connection: Connection, workspace: Workspace, scheduler: Scheduler, params: InitializeParams) {
    this.scheduler = scheduler;
    this.connection = connection;
    this.workspace = workspace;
    this.client = params.capabilities;
    this.options = params.initializationOptions ?? {};
    this.#setFolders(
      params.workspaceFolders?.map(({ uri }) => uri) ?? (params.rootUri ? [params.rootUri] : []),
    );

    this.documents.onDidChangeContent(({ document }) => this.#setBuffer(document.uri, document));
    this.documents.onDidClose(({ document }) => this.#setBuffer(document.uri, undefined));
    this.documents.listen(connection);
    connection.onInitialized(() => {
      if (this.client.workspace?.workspaceFolders)
        connection.workspace.onDidChangeWorkspaceFolders(() => void this.#askForFolders());
      this.started.fire();
    });
  }

  serve<Params, Result>(
    type: RequestType<Params, Result>,
    answer: (params: Params) => NoInfer<Result> | Promise<NoInfer<Result>>,
  ): void {
    this.connection.onRequest(type.method, (params: Params): Promise<unknown> =>
      answering(() => answer(params)),
    );
  }

  /** Only Skillwright's own client answers. */
  ask<Params, Result>(type: RequestType<Params, Result>, params: NoInfer<Params>): Promise<Result> {
    return this.connection.sendRequest<Result>(type.method, params);
  }

  listen<Params>(type: NotificationType<Params>, handle: (params: Params) => void): void {
    this.connection.onNotification(type.method, handle);
  }

  notify<Params>(type: NotificationType<Params>, params: NoInfer<Params>): void {
    void this.connection.sendNotification(type.method, params);
  }

  /** Undefined for what is not a file on disk, such as a Git revision. */
  pathOf(uri: string): string | undefined {
    const parsed = URI.parse(uri);
    return parsed.scheme === 'file' ? normalize(parsed.fsPath).replace(/(?<=[^:])\/$/, '') : undefined;
  }

  /** An open file keeps the client's own spelling of its URI. */
  uriOf(path: string): string {
    return this.#open.get(path)?.uri ?? URI.file(path).toString();
  }

  openDocument(path: string): TextDocument | undefined {
    return this.#open.get(path);
  }

  get openPaths(): string[] {
    return [...this.#open.keys()];
  }

  /** The skill that a file or folder belongs to. */
  skillOf(uri: string): Skill | undefined {
    const path = this.pathOf(uri);
    return path === undefined ? undefined : this.workspace.skillOf(path);
  }

  /** A Markdown file of a skill. */
  documentOf(uri: string): OpenDocument | undefined {
    const skill = this.skillOf(uri);
    const document = skill?.document(this.pathOf(uri)!.slice(skill.root.length + 1));
    return skill && document && { skill, document };
  }

  cursorOf({
    textDocument,
    position,
  }: TextDocumentPositionParams): (OpenDocument & { readonly offset: number }) | undefined {
    const at = this.documentOf(textDocument.uri);
    return at && { ...at, offset: at.document.file.lines.offsetAt(position) };
  }

  spanOf(file: TextFile, { start, end }: Range): Span {
    return { start: file.lines.offsetAt(start), end: file.lines.offsetAt(end) };
  }

  rangeOf(file: TextFile, span: Span): Range {
    // Most editors keep a byte order mark out of the buffer. Where one does not, it takes a column.
    const shift = file.hasBom && this.#open.get(file.path)?.getText().startsWith(BOM) ? 1 : 0;
    const [start, end] = [span.start, span.end].map((offset) => {
      const { line, character } = file.lines.positionAt(offset);
      return { line, character: character + (line === 0 ? shift : 0) };
    });
    return { start: start!, end: end! };
  }

  /** For what the client tells: through its watchers, or of its own saves, moves and deletions. */
  noticeDiskEvents(events: readonly DiskEvent[]): void {
    if (events.length === 0) return;
    this.workspace.fs.invalidate(events);
    this.diskChanged.fire(events);
  }

  /** Writes a change to the disk, whole or not at all, and returns the way back. No answer waits for a watcher. */
  write(change: Change): () => void {
    const undo = writeChange(change);
    this.noticeDiskEvents(eventsOf(change));
    return () => {
      undo();
      this.noticeDiskEvents(eventsOf(change));
    };
  }

  #setBuffer(uri: string, document: TextDocument | undefined): void {
    const path = this.pathOf(uri);
    if (path === undefined) return;
    if (document) this.#open.set(path, document);
    else this.#open.delete(path);
    this.workspace.setBuffer(path, document?.getText());
    this.bufferChanged.fire(path);
  }

  #setFolders(uris: readonly string[]): void {
    this.workspace.folders = uris.flatMap((uri) => this.pathOf(uri) ?? []);
  }

  async #askForFolders(): Promise<void> {
    const folders = await this.connection.workspace.getWorkspaceFolders();
    this.#setFolders(folders?.map(({ uri }) => uri) ?? []);
  }
}
