import { Checker } from '../../core/project/checker';
import { describeSkipped } from '../../core/project/scan';
import { selfAndAncestors } from '../../core/text/paths';
import { SkillsChanged } from '../../protocol';
import { Publisher } from '../publisher';
import type { Session } from '../session';

const FRAME_MS = 16;
/** The rest of a longer check gives way to requests. */
const MAX_AT_ONCE_MS = 2 * FRAME_MS;

/** Has an edited skill checked at once, and the rest in the background. */
export function serveDiagnostics(session: Session): void {
  const { connection, workspace, scheduler } = session;
  const publisher = new Publisher(session);
  const changed = new Set<string>();
  const warned = new Set<string>();
  const checker: Checker = new Checker(workspace, session.knownRoots, {
    due: () => job.wake(),
    scanned({ skipped }) {
      for (const warning of skipped.map((each) => describeSkipped(each))) {
        if (!warned.has(warning)) connection.console.warn(warning);
        warned.add(warning);
      }
    },
    checked(subject, findings, openPaths) {
      publisher.publish(subject, findings, openPaths);
      changed.add(subject);
    },
  });

  const announce = (): void => {
    if (session.options.isOwnClient && changed.size > 0)
      session.notify(SkillsChanged, { roots: [...changed].map((root) => session.uriOf(root)) });
    changed.clear();
  };
  const job = scheduler.job(function* () {
    yield* checker.catchUp();
    announce();
  });

  let isEditPending = false;
  let lastEditMs = 0;
  const checkEdited = (): void => {
    const started = performance.now();
    isEditPending = false;
    const steps = checker.checkOpen();
    let isDone = false;
    while (!isDone && performance.now() < started + MAX_AT_ONCE_MS) isDone = steps.next().done === true;
    if (!isDone)
      void scheduler.run(steps).then(announce, (error: unknown) => connection.console.error(String(error)));
    lastEditMs = performance.now() - started;
    announce();
  };
  session.bufferChanged.event(() => {
    if (isEditPending) return;
    isEditPending = true;
    // No debounce while a check fits in a frame. When it does not, edits gather so that they cannot pile up.
    if (lastEditMs < FRAME_MS) setImmediate(checkEdited);
    else setTimeout(checkEdited, lastEditMs / 4);
  });
  // A view of a skill's cost shows files that no rule has read.
  session.diskChanged.event((events) => {
    for (const folder of events.flatMap(({ path }) => [...selfAndAncestors(path)]))
      if (session.knownRoots.has(folder)) changed.add(folder);
    if (changed.size > 0) job.wake();
  });
  session.started.event(() => job.wake());
}
