import * as l10n from '@vscode/l10n';
import { labelsOf, PROFILES } from '../agents/profiles';
import type { Field } from '../agents/types';
import type { Variable } from '../agents/variables';

// All of this Markdown is Skillwright's own. None of it comes from a skill.

function whoHonours({ honouredBy }: Pick<Field, 'honouredBy'>): string {
  if (honouredBy.length === 0) return l10n.t('No agent is known to act on it.');
  const others = PROFILES.filter(({ id, upload }) => !upload && !honouredBy.some((each) => each.id === id));
  const honoured = l10n.t('Honoured by {agents}.', { agents: labelsOf(honouredBy) });
  if (others.length === 0) return honoured;
  return `${honoured} ${l10n.t('Not known to work in {agents}.', { agents: labelsOf(others) })}`;
}

export function fieldHelp(field: Field): string {
  const values = field.values?.map(({ value, help }) => `- \`${value}\`: ${help}`).join('\n');
  const origin = field.inFormat
    ? l10n.t('Part of the Agent Skills format.')
    : l10n.t('Not part of the format.');
  return [field.help, values, `${origin} ${whoHonours(field)}`].filter(Boolean).join('\n\n');
}

export function valueHelp(field: Field, help: string): string {
  return `${help}\n\n${whoHonours(field)}`;
}

export function variableHelp(variable: Variable): string {
  return `${variable.help}\n\n${whoHonours(variable)} ${l10n.t('It works only in SKILL.md.')}`;
}
