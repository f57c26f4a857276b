import type { Profile } from '../agents/profiles';
import { readSkill } from '../agents/read';
import type { Effect, Reading } from '../agents/types';
import { readingOf } from '../config/targets';
import { applyEdits, type TextEdit } from '../text/edit';
import { listed } from '../text/wording';
import type { RuleContext, Severity } from './rule';

/** What one fault does to the agents that matter here. */
export interface Consequence {
  /** Such as " Copilot CLI rejects this skill.", with its leading space. Empty if no agent minds. */
  readonly sentence: string;
  /** An error when a target is harmed, a warning when only another reader of the folder rejects the skill. */
  readonly severity?: Severity;
}

type Harm = Exclude<Effect['kind'], 'ignores'>;

/** Gravest first; for one agent, then for several. */
const HARMS: readonly (readonly [Harm, string, string])[] = [
  ['rejects', 'rejects this skill', 'reject this skill'],
  ['loses-fields', 'loses every field', 'lose every field'],
  ['unlists', 'does not offer it to the model', 'do not offer it to the model'],
  ['cuts', 'loses part of the text', 'lose part of the text'],
];

function describe(
  { targets }: RuleContext,
  harmsTo: (profile: Profile) => readonly Effect['kind'][],
): Consequence {
  const gravestTo = (profile: Profile): Harm | undefined => {
    const harms = harmsTo(profile);
    return HARMS.find(([harm]) => harms.includes(harm))?.[0];
  };
  const harmed = targets.agents
    .map((profile) => ({ profile, harm: gravestTo(profile) }))
    .filter(({ harm }) => harm);
  const rejecting = targets.bystanders.filter((profile) => gravestTo(profile) === 'rejects');
  const all = [...harmed, ...rejecting.map((profile) => ({ profile, harm: 'rejects' }))];
  const clauses = HARMS.flatMap(([kind, one, several]) => {
    const labels = all.filter(({ harm }) => harm === kind).map(({ profile }) => profile.label);
    return labels.length > 0 ? `${listed(labels)} ${labels.length > 1 ? several : one}` : [];
  });
  if (clauses.length === 0) return { sentence: '' };
  return { sentence: ` ${clauses.join('; ')}.`, severity: harmed.length > 0 ? 'error' : 'warning' };
}

/** The consequence of a fault that the agents' readings name. */
export function consequenceOf(context: RuleContext, isAtFault: (effect: Effect) => boolean): Consequence {
  return describe(context, (profile) =>
    readingOf(context.skill, profile)
      .effects.filter(isAtFault)
      .map(({ kind }) => kind),
  );
}

/**
 * The consequence of a fault in the frontmatter's text: how readings differ with and without `repair`.
 * `otherRepairs` go into both, and the fences are set right, so that no other fault is blamed on this one.
 */
export function consequenceOfText(
  context: RuleContext,
  repair: TextEdit,
  otherRepairs: readonly TextEdit[] = [],
): Consequence {
  const { main, frontmatter, onDisk } = context.skill;
  const { start = 0, end = 0 } = frontmatter.span ?? {};
  const [faulty, mended] = [otherRepairs, [...otherRepairs, repair]].map((edits) => {
    const yaml = applyEdits(main.file.text.slice(0, end), edits).slice(start);
    return { ...onDisk, text: `---\n${yaml}${yaml.endsWith('\n') ? '' : '\n'}---\n` };
  });
  return describe(context, (profile) =>
    harmsBetween(readSkill(profile, faulty!), readSkill(profile, mended!)),
  );
}

function harmsBetween(faulty: Reading, mended: Reading): Effect['kind'][] {
  const isNew = (effect: Effect): boolean =>
    !mended.effects.some(
      ({ kind, key, cause }) => kind === effect.kind && key === effect.key && cause === effect.cause,
    );
  const isShorter =
    faulty.description !== undefined && faulty.description.length < (mended.description?.length ?? 0);
  return [...faulty.effects.filter(isNew).map(({ kind }) => kind), ...(isShorter ? ['cuts' as const] : [])];
}

/** The targets and other readers that act on a key. */
export function readersOf({ targets }: RuleContext, key: string): Profile[] {
  return [...targets.agents, ...targets.bystanders].filter(({ fields }) => fields.includes(key));
}

export function labelsOf(profiles: readonly { readonly label: string }[]): string {
  return listed(profiles.map(({ label }) => label));
}
