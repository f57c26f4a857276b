import { basename } from 'pathe';
import type { Command } from 'vscode-languageserver';
import { costBreakdown } from '../../core/assist/costBreakdown';
import { lensesOf, type Lens } from '../../core/assist/lenses';
import { CONFIG_FILE } from '../../core/config/schema';
import { answerFor } from '../../core/installed/answer';
import { inspectInPlace } from '../../core/installed/inspection';
import { listersAt } from '../../core/installed/listers';
import type { Place } from '../../core/installed/places';
import { tiersOf } from '../../core/skill/cost';
import type { Skill } from '../../core/skill/skill';
import {
  CLIENT_COMMANDS,
  commandFor,
  CostBreakdownRequest,
  InspectRequest,
  SkillsChanged,
  TiersRequest,
} from '../../protocol';
import type { Session } from '../session';
import { LivePlaces } from './livePlaces';

const LENS_COMMANDS = { agents: CLIENT_COMMANDS.previewAsAgent, cost: CLIENT_COMMANDS.showSkillCost };
/** How long the lenses wait for a skill's place. An editor that cannot be told to ask again gets only one chance. */
const WAIT_MS = { withRefresh: 250, without: 10_000 };

function commandOf({ title, about }: Lens, uri: string): Command {
  if (typeof about === 'string') return { title, command: LENS_COMMANDS[about], arguments: [uri] };
  const { command, argument } = commandFor(about, uri);
  return { title, command, arguments: [argument] };
}

/** What a skill costs and who offers it: the lenses, the status bar, Skill Cost and the preview. */
export function serveCost(session: Session): void {
  const { connection, workspace } = session;
  const { isOwnClient } = session.options;
  const canRefresh = session.client.workspace?.codeLens?.refreshSupport;
  session.capabilities.codeLensProvider = { resolveProvider: false };

  const places = new LivePlaces(session, (root) => {
    refreshLenses();
    if (isOwnClient) session.notify(SkillsChanged, { roots: [session.uriOf(root)] });
  });

  connection.onCodeLens(async ({ textDocument: { uri } }) => {
    const asked = session.documentOf(uri);
    if (!asked || asked.document !== asked.skill.main) return [];
    const place = await places.soon(asked.skill.root, canRefresh ? WAIT_MS.withRefresh : WAIT_MS.without);
    // The text may have changed meanwhile.
    const skill = session.skillOf(uri);
    if (skill?.root !== asked.skill.root) return [];
    const context = workspace.contextFor(skill);
    return lensesOf(context, place && answerFor(place, skill, context.settings.targets).remarks)
      .filter(({ about }) => isOwnClient || typeof about === 'string')
      .map((lens) => ({
        range: session.rangeOf(skill.main.file, lens.span),
        command: isOwnClient ? commandOf(lens, uri) : { title: lens.title, command: '' },
      }));
  });

  // An editor asks again after an edit to the file itself, but not when the limits or the bytes on disk change.
  const refreshLenses = (): void => {
    if (canRefresh) connection.sendRequest('workspace/codeLens/refresh').catch(() => {});
  };
  session.bufferChanged.event((path) => basename(path) === CONFIG_FILE && refreshLenses());
  session.diskChanged.event((events) => {
    if (events.some(({ path }) => basename(path) === CONFIG_FILE || workspace.rootOf(path))) refreshLenses();
  });

  const placed = async (uri: string): Promise<[Place, Skill] | undefined> => {
    const root = session.skillOf(uri)?.root;
    if (root === undefined) return undefined;
    const place = (await places.soon(root, WAIT_MS.withRefresh)) ?? (await places.current(root));
    const skill = workspace.skillAt(root);
    return skill && [place, skill];
  };

  // Menus wait for this answer, so it does not wait for the place. The client is told when to ask again.
  session.serve(TiersRequest, async ({ uri }) => {
    const skill = session.skillOf(uri);
    if (!skill || skill.unreadable) return null;
    const place = await places.soon(skill.root, 0);
    const listers = place && listersAt(place, skill);
    return {
      name: skill.name,
      isPending: !place,
      isInstalled: listers !== undefined,
      ...tiersOf(skill, listers),
    };
  });

  session.serve(CostBreakdownRequest, async ({ uri }) => {
    const found = await placed(uri);
    return found ? costBreakdown(workspace.contextFor(found[1]), listersAt(...found)) : null;
  });

  session.serve(InspectRequest, async ({ uri }) => {
    const found = await placed(uri);
    return found ? inspectInPlace(...found, workspace.contextFor(found[1]).settings.targets) : null;
  });
}
