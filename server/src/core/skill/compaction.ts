import type { Profile } from '../agents/profiles';
import { readingOf } from './readings';
import type { Skill } from './skill';
import { pathVariables } from './substitutions';

/** Where an agent cuts a skill in use when it compacts the conversation. */
export interface CompactionCut {
  readonly agent: Profile;
  /** In the main file: the first character that is lost. Arguments and commands' output would bring it forward. */
  readonly offset: number;
}

function cutOffset(skill: Skill, profile: Profile): number | undefined {
  const { compaction } = profile;
  if (!compaction) return undefined;
  const { status, fields } = readingOf(skill, profile);
  // A forked skill is given to a subagent, and what becomes of it there is unknown.
  if (status === 'rejected' || fields.get('context') === 'fork') return undefined;
  const { main, root } = skill;
  const { file, body } = main;
  const start = file.text.length - body.trimStart().length;
  const preamble = compaction.preamble.replace('{root}', () => root).length;
  const variables = pathVariables(main).filter((span) => file.slice(span) === compaction.folderVariable);
  const growth = root.length - compaction.folderVariable.length;
  if (preamble + file.text.length - start + growth * variables.length <= compaction.wholeUpTo)
    return undefined;
  let offset = start + compaction.keeps - preamble;
  for (const variable of variables) {
    if (variable.start < offset) offset = Math.max(variable.start, offset - growth);
  }
  return offset;
}

/** The cut of the first of `agents` that is known to make one. */
export function compactionCut(skill: Skill, agents: readonly Profile[]): CompactionCut | undefined {
  for (const agent of agents) {
    const offset = cutOffset(skill, agent);
    if (offset !== undefined) return { agent, offset };
  }
  return undefined;
}
