import * as l10n from '@vscode/l10n';
import { basename } from 'pathe';
import { LOCAL_AGENTS } from '../agents/profiles';
import type { Cure } from '../assist/lenses';
import { readingOf } from '../skill/readings';
import type { Skill } from '../skill/skill';
import { printable } from '../text/wording';
import { moveOutOfCategory } from './category';
import type { Decision } from './decisions';
import type { Place } from './places';
import { mainFileOf } from './rows';

/** What would have an agent offer a skill, besides a change to its text. Without a `decision`, the agent does not find it. */
export function curesFor(place: Place, skill: Skill, agent: string, decision: Decision | undefined): Cure[] {
  const { inventory, installed, isInTree } = place;
  if (decision?.setting) {
    const title = l10n.t('Open {file}', { file: printable(basename(decision.setting.file)) });
    return [{ kind: 'open', title, ...decision.setting }];
  }
  const winner = inventory.skills.get(decision?.shadowedBy ?? '');
  if (winner) return [{ kind: 'open', title: l10n.t('Open the Copy That Wins'), file: mainFileOf(winner) }];

  const profile = LOCAL_AGENTS.find(({ id }) => id === agent);
  if (decision || !isInTree || !profile || readingOf(skill, profile).status === 'rejected') return [];
  return installed?.overlooked.has(agent) && moveOutOfCategory(inventory, installed)
    ? [{ kind: 'move', title: l10n.t('Move out of Category Folder') }]
    : [{ kind: 'link', title: l10n.t('Link Skill To…') }];
}
