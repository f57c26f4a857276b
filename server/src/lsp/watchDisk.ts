import { DidChangeWatchedFilesNotification, FileChangeType, type GlobPattern } from 'vscode-languageserver';
import { isInside } from '../core/text/paths';
import { messageOf } from '../core/text/wording';
import { NEVER_ENTERED } from '../core/files/entries';
import type { DiskEvent, Session } from './session';

/** Asks the client to watch the workspace, and each open skill that its watcher would miss. */
export function watchDisk(session: Session): void {
  const { connection, workspace } = session;
  const support = session.client.workspace?.didChangeWatchedFiles;
  const watch = (globPattern: GlobPattern): void => {
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern }] })
      .catch((error: unknown) => connection.console.warn(`Cannot watch files: ${messageOf(error)}`));
  };
  // `**/SKILL.md` would miss a renamed or deleted folder.
  if (support?.dynamicRegistration) session.started.event(() => watch('**/*'));

  /** Events behind a linked skill folder come, if at all, under its real path. */
  const rootsByRealPath = new Map<string, Set<string>>();
  session.documents.onDidOpen(({ document }) => {
    const path = session.pathOf(document.uri);
    if (path === undefined) return;
    const root = workspace.rootOf(path);
    const real = root && workspace.fs.realPath(root);
    if (!root || !real) return;
    const isWatched = rootsByRealPath.has(real) || workspace.folders.some((folder) => isInside(real, folder));
    rootsByRealPath.set(real, (rootsByRealPath.get(real) ?? new Set<string>()).add(root));
    if (!isWatched && support?.dynamicRegistration && support.relativePatternSupport) {
      watch({ baseUri: session.uriOf(real), pattern: '**/*' });
    }
  });

  const eventsFor = (uri: string, isEdit: boolean): DiskEvent[] => {
    const path = session.pathOf(uri);
    if (path === undefined) return [];
    const workspaceFolder = workspace.folders.find((folder) => isInside(path, folder)) ?? '';
    if (
      path
        .slice(workspaceFolder.length)
        .split('/')
        .slice(0, -1)
        .some((name) => NEVER_ENTERED.has(name))
    )
      return [];
    const aliases = [...rootsByRealPath].flatMap(([real, roots]) =>
      isInside(path, real) ? [...roots].map((root) => root + path.slice(real.length)) : [],
    );
    return [...new Set([path, ...aliases])].map((each) => ({ path: each, isEdit }));
  };
  connection.onDidChangeWatchedFiles(({ changes }) => {
    const events = changes.flatMap(({ uri, type }) => eventsFor(uri, type === FileChangeType.Changed));
    if (events.length > 0) session.reportDiskChange(events);
  });
  // For a client that watches nothing, a save is the moment to look at the disk again.
  session.documents.onDidSave(({ document }) => session.reportDiskChange(eventsFor(document.uri, true)));
}
