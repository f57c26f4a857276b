import type { Profile } from '../agents/profiles';
import { readSkill } from '../agents/read';
import type { Effect, Reading, SkillOnDisk } from '../agents/types';
import type { YamlFault } from '../parse/yamlFaults';
import { readingOf } from '../skill/readings';
import type { Skill } from '../skill/skill';
import { applyEdits, type TextEdit } from '../text/edit';
import { oncePer } from '../text/oncePer';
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

/** The skill with sound fences around its frontmatter, and these edits to it. */
function withSoundFences({ main, frontmatter, onDisk }: Skill, edits: readonly TextEdit[]): SkillOnDisk {
  const { start = 0, end = 0 } = frontmatter.span ?? {};
  const yaml = applyEdits(main.file.text.slice(0, end), edits).slice(start);
  return { ...onDisk, text: `---\n${yaml}${yaml.endsWith('\n') ? '' : '\n'}---\n` };
}

function repairsOf(faults: readonly YamlFault[]): TextEdit[] {
  return faults.flatMap(({ repair }) => repair?.edit ?? []);
}

const mendedReadings = oncePer((skill: Skill) => {
  const mended = withSoundFences(skill, repairsOf(skill.frontmatter.faults));
  return oncePer((profile: Profile) => readSkill(profile, mended));
});

function kindsOf({ effects }: Reading, isAtFault: (effect: Effect) => boolean): Effect['kind'][] {
  return effects.filter(isAtFault).map(({ kind }) => kind);
}

/** The consequence of a fault in the file as it stands. */
export function consequenceInFile(context: RuleContext, isAtFault: (effect: Effect) => boolean): Consequence {
  return describe(context, (profile) => kindsOf(readingOf(context.skill, profile), isAtFault));
}

/** The consequence of a fault in a field, once the fences and the YAML are mended: those faults must not hide it. */
export function consequenceOf(context: RuleContext, isAtFault: (effect: Effect) => boolean): Consequence {
  return describe(context, (profile) => kindsOf(mendedReadings(context.skill)(profile), isAtFault));
}

/** The consequence of a fault in the YAML: how readings differ with and without `repair`, all other faults mended. */
export function consequenceOfText(context: RuleContext, repair: TextEdit): Consequence {
  const { skill } = context;
  const isApart = ({ span }: TextEdit): boolean =>
    span.end <= repair.span.start || span.start >= repair.span.end;
  const others = repairsOf(skill.frontmatter.faults).filter(isApart);
  const faulty = withSoundFences(skill, others);
  const mended = withSoundFences(skill, [...others, repair]);
  return describe(context, (profile) => harmsBetween(readSkill(profile, faulty), readSkill(profile, mended)));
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
