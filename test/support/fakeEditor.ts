import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { startServer } from './languageServer';

/**
 * The real server behind an editor that keeps buffers, and undoes text file by file. By default it stands for
 * Skillwright's own client.
 */
export async function startEditor(folder, { isOwn = true, workspaceEdit = {}, env = {} } = {}) {
  const server = await startServer(folder, {
    env,
    initializationOptions: { isOwnClient: isOwn },
    capabilities: {
      window: { showDocument: { support: true } },
      workspace: {
        applyEdit: true,
        workspaceEdit: {
          documentChanges: true,
          resourceOperations: ['create', 'rename'],
          changeAnnotationSupport: {},
          ...workspaceEdit,
        },
      },
    },
  });
  const { connection, uri } = server;
  const pathOf = (address) => relative(folder, fileURLToPath(address));
  const saved = (path) => readFileSync(join(folder, path), 'utf8');
  const buffers = new Map();
  const bufferOf = (path, text) => {
    if (!buffers.has(path)) {
      buffers.set(path, { text: text ?? saved(path), past: [], future: [] });
      if (path.endsWith('.md')) void server.open(path, buffers.get(path).text);
    }
    return buffers.get(path);
  };
  const show = (path, text) => {
    bufferOf(path).text = text;
    if (path.endsWith('.md')) void server.change(path, text);
  };
  const restore = (from, to) => (path) => {
    const buffer = bufferOf(path);
    if (buffer[from].length === 0) return;
    buffer[to].push(buffer.text);
    show(path, buffer[from].pop());
    void connection.sendNotification('skillwright/textRestored', { uri: uri(path), text: buffer.text });
  };

  const editor = {
    ...server,
    saved,
    messages: [],
    /** The label of each possible edit that was listed. */
    listed: [],
    /** What the user does about a question, a preview and an edit. */
    answer: 'Move Anyway',
    preview: 'discard',
    refuses: false,
    text: (path) => bufferOf(path).text,
    unsaved: () => [...buffers].flatMap(([path, { text }]) => (text === saved(path) ? [] : path)),
    type(path, text) {
      Object.assign(bufferOf(path), { future: [] }).past.push(editor.text(path));
      show(path, text);
    },
    undo: restore('past', 'future'),
    redo: restore('future', 'past'),
    save: (path) => writeFileSync(join(folder, path), editor.text(path)),
    discard: (path) => show(path, saved(path)),
    async move(from, to) {
      const params = { files: [{ oldUri: uri(from), newUri: uri(to) }] };
      if (isOwn) await connection.sendRequest('workspace/willRenameFiles', params);
      mkdirSync(dirname(join(folder, to)), { recursive: true });
      renameSync(join(folder, from), join(folder, to));
      for (const [path, { text }] of Array.from(buffers)) {
        if (!`${path}/`.startsWith(`${from}/`)) continue;
        buffers.delete(path);
        void server.close(path);
        bufferOf(to + path.slice(from.length), text);
      }
      if (isOwn) await connection.sendNotification('workspace/didRenameFiles', params);
    },
    async apply({ documentChanges = [], changeAnnotations }) {
      editor.listed.push(...Object.keys(changeAnnotations ?? {}));
      if (editor.refuses || (changeAnnotations && editor.preview === 'discard')) return false;
      for (const { kind, oldUri, newUri, textDocument, edits } of documentChanges) {
        if (kind === 'rename') await editor.move(pathOf(oldUri), pathOf(newUri));
        if (kind) continue;
        const path = pathOf(textDocument.uri);
        editor.type(path, TextDocument.applyEdits(TextDocument.create('', '', 0, editor.text(path)), edits));
      }
      return true;
    },
    rename: async (path, line, character, newName) =>
      editor.apply(await server.ask('rename', path, { position: { line, character }, newName })),
    async choose(path, line, title) {
      const at = { line, character: 0 };
      const params = { range: { start: at, end: at }, context: { diagnostics: [] } };
      const actions = await server.ask('codeAction', path, params);
      const { edit, command } = actions.find((action) => action.title.includes(title));
      await (edit ? editor.apply(edit) : connection.sendRequest('workspace/executeCommand', command));
    },
    /** Waits until the server has nothing more to ask. */
    async settle() {
      for (let seen = -1; seen !== requestCount;) {
        seen = requestCount;
        for (const _ of [1, 2]) await server.ask('codeLens', 'nowhere.md');
      }
    },
  };

  let requestCount = 0;
  const answers = {
    'workspace/applyEdit': async ({ edit }) => ({ applied: await editor.apply(edit) }),
    'window/showMessageRequest': ({ message }) => (editor.messages.push(message), { title: editor.answer }),
    'skillwright/readTexts': ({ uris }) =>
      [...uris.map(pathOf).filter((path) => existsSync(join(folder, path))), ...editor.unsaved()].map(
        (path) => ({
          uri: uri(path),
          text: editor.text(path),
        }),
      ),
    'skillwright/saveFiles': ({ uris }) => (uris.map(pathOf).forEach(editor.save), null),
  };
  for (const [method, answer] of Object.entries(answers))
    connection.onRequest(method, (params) => (requestCount++, answer(params)));
  // Nothing may be on its way when the server is ended.
  onTestFinished(() => editor.settle());
  return editor;
}
