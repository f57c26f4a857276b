import { basename } from 'pathe';
import { inspect } from '../../core/assist/inspect';
import { lensesOf } from '../../core/assist/lenses';
import { CONFIG_FILE } from '../../core/config/schema';
import { tiersOf } from '../../core/skill/cost';
import { CLIENT_COMMANDS, InspectRequest, TiersRequest } from '../../protocol';
import type { Session } from '../session';

const LENS_COMMANDS = { agents: CLIENT_COMMANDS.previewAsAgent, cost: CLIENT_COMMANDS.showSkillCost };

/** What a skill costs and who loads it: the lenses, the status bar and the preview. */
export function serveCost(session: Session): void {
  const { connection, workspace } = session;
  session.capabilities.codeLensProvider = { resolveProvider: false };

  connection.onCodeLens(({ textDocument: { uri } }) => {
    const at = session.documentOf(uri);
    if (!at || at.document !== at.skill.main) return [];
    return lensesOf(workspace.contextFor(at.skill)).map(({ span, title, about }) => ({
      range: session.rangeOf(at.document.file, span),
      command: session.options.isOwnClient
        ? { title, command: LENS_COMMANDS[about], arguments: [uri] }
        : { title, command: '' },
    }));
  });

  // An editor asks again after an edit to the file itself, but not when the limits or the bytes on disk change.
  const refreshLenses = (): void => {
    if (session.client.workspace?.codeLens?.refreshSupport)
      connection.sendRequest('workspace/codeLens/refresh').catch(() => {});
  };
  session.bufferChanged.event((path) => basename(path) === CONFIG_FILE && refreshLenses());
  session.diskChanged.event((events) => {
    if (events.some(({ path }) => basename(path) === CONFIG_FILE || workspace.rootOf(path))) refreshLenses();
  });

  session.serve(TiersRequest, ({ uri }) => {
    const skill = session.skillOf(uri);
    return skill && !skill.unreadable ? { name: skill.name, ...tiersOf(skill) } : null;
  });

  session.serve(InspectRequest, ({ uri }) => {
    const skill = session.skillOf(uri);
    return skill ? inspect(skill, workspace.fs.realPath(skill.root) ?? skill.root) : null;
  });
}
