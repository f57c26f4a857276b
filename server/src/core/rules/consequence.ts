import * as l10n from '@vscode/l10n';
import { labelsOf, type Profile } from '../agents/profiles';
import { readSkill } from '../agents/read';
import type { Effect, Reading } from '../agents/types';
import type { YamlFault } from '../parse/yamlFaults';
import { readingOf } from '../skill/readings';
import type { Skill } from '../skill/skill';
import { applyEdits, type TextEdit } from '../text/edit';
import { oncePer } from '../text/oncePer';
import { withFullStop } from '../text/sentences';
import type { RuleContext, Severity } from './rule';

/** What one fault does to the agents that matter here. */
export interface Consequence {
  /** Such as "Copilot CLI rejects this skill." Empty if no agent minds. */
  readonly sentence: string;
  /** An error when a target is harmed, a warning when only another reader of the folder rejects the skill. */
  readonly severity?: Severity;
}

type Harm = Exclude<Effect['kind'], 'ignores'>;

const HARMS_GRAVEST_FIRST: readonly Harm[] = ['rejects', 'loses-fields', 'unlists', 'cuts'];

function clauseFor(harm: Harm, profiles: readonly Profile[]): string {
  const agents = labelsOf(profiles);
  const isOne = profiles.length === 1;
  switch (harm) {
    case 'rejects':
      return isOne
        ? l10n.t('{agents} rejects this skill', { agents })
        : l10n.t('{agents} reject this skill', { agents });
    case 'loses-fields':
      return isOne
        ? l10n.t('{agents} loses every field', { agents })
        : l10n.t('{agents} lose every field', { agents });
    case 'unlists':
      return isOne
        ? l10n.t('{agents} does not offer it to the model', { agents })
        : l10n.t('{agents} do not offer it to the model', { agents });
    default:
      return isOne
        ? l10n.t('{agents} loses part of the text', { agents })
        : l10n.t('{agents} lose part of the text', { agents });
  }
}

function describe(
  { targets }: RuleContext,
  harmsTo: (profile: Profile) => readonly Effect['kind'][],
): Consequence {
  const gravestTo = (profile: Profile): Harm | undefined => {
    const harms = harmsTo(profile);
    return HARMS_GRAVEST_FIRST.find((harm) => harms.includes(harm));
  };
  const harmsToTargets = targets.agents.map(gravestTo);
  const rejecting = targets.bystanders.filter((profile) => gravestTo(profile) === 'rejects');
  const clauses = HARMS_GRAVEST_FIRST.flatMap((harm) => {
    const harmed = targets.agents.filter((_profile, index) => harmsToTargets[index] === harm);
    if (harm === 'rejects') harmed.push(...rejecting);
    return harmed.length > 0 ? clauseFor(harm, harmed) : [];
  });
  if (clauses.length === 0) return { sentence: '' };
  return {
    sentence: withFullStop(clauses.reduce((first, second) => l10n.t('{first}; {second}', { first, second }))),
    severity: harmsToTargets.some((harm) => harm !== undefined) ? 'error' : 'warning',
  };
}

type Readings = (profile: Profile) => Reading;

/** Rules ask about the same mended text many times over, and each agent reads it once. */
const readingsByYaml = oncePer((_skill: Skill) => new Map<string, Readings>());

/** How agents read the skill with sound fences around its frontmatter, and these edits to it. */
function readingsAfter(skill: Skill, edits: readonly TextEdit[]): Readings {
  const { start = 0, end = 0 } = skill.frontmatter.span ?? {};
  const yaml = applyEdits(skill.main.file.text.slice(0, end), edits).slice(start);
  const known = readingsByYaml(skill);
  let readings = known.get(yaml);
  if (!readings) {
    // The file's own line ending: an agent's repair of the YAML may work with one and fail with the other.
    const { eol } = skill.main.file;
    const text = `---${eol}${yaml}${yaml.endsWith('\n') ? '' : eol}---${eol}`;
    const edited = { ...skill.onDisk, text };
    readings = oncePer((profile: Profile) => readSkill(profile, edited));
    known.set(yaml, readings);
  }
  return readings;
}

function repairsOf(faults: readonly YamlFault[]): TextEdit[] {
  return faults.flatMap(({ repair }) => repair?.edit ?? []);
}

const mendedReadings = oncePer((skill: Skill) => readingsAfter(skill, repairsOf(skill.frontmatter.faults)));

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
  const faulty = readingsAfter(skill, others);
  const mended = readingsAfter(skill, [...others, repair]);
  return describe(context, (profile) => harmsBetween(faulty(profile), mended(profile)));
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
