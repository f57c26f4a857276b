import { labelsOf, PROFILES } from '../agents/profiles';
import type { Field } from '../agents/types';
import type { Variable } from '../agents/variables';

// All of this Markdown is Skillwright's own. None of it comes from a skill.

function whoHonours({ honouredBy }: Pick<Field, 'honouredBy'>): string {
  if (honouredBy.length === 0) return 'No agent is known to act on it.';
  const others = PROFILES.filter(({ id, upload }) => !upload && !honouredBy.some((each) => each.id === id));
  return `Honoured by ${labelsOf(honouredBy)}.${others.length > 0 ? ` Not known to work in ${labelsOf(others)}.` : ''}`;
}

export function fieldHelp(field: Field): string {
  const values = field.values?.map(({ value, help }) => `- \`${value}\`: ${help}`).join('\n');
  const origin = field.inFormat ? 'Part of the Agent Skills format.' : 'Not part of the format.';
  return [field.help, values, `${origin} ${whoHonours(field)}`].filter(Boolean).join('\n\n');
}

export function valueHelp(field: Field, help: string): string {
  return `${help}\n\n${whoHonours(field)}`;
}

export function variableHelp(variable: Variable): string {
  return `${variable.help}\n\n${whoHonours(variable)} It works only in SKILL.md.`;
}
