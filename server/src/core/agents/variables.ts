import * as l10n from '@vscode/l10n';
import { labelsOf, OTHER_PROFILES, PROFILES } from './profiles';
import type { BasicProfile } from './profileTypes';
import type { Field } from './types';

/** A placeholder that an agent fills in the body. */
export interface Variable {
  readonly text: string;
  readonly help: string;
  readonly honouredBy: Field['honouredBy'];
}

const takingArguments = PROFILES.filter(({ body }) => body.argumentVariables);
const countingFromZero = takingArguments.filter(({ body }) => body.firstArgument === 0);
const countingFromOne = takingArguments.filter(({ body }) => body.firstArgument === 1);

function variable(
  text: string,
  help: () => string,
  profiles: readonly BasicProfile[] = declaring(text),
): Variable {
  return {
    text,
    get help() {
      return help();
    },
    honouredBy: profiles.map(({ id, label }) => ({ id, label })),
  };
}

function declaring(text: string): BasicProfile[] {
  return [...PROFILES, ...OTHER_PROFILES].filter((profile) => profile.variables?.includes(text));
}

export const VARIABLES: readonly Variable[] = [
  variable('$ARGUMENTS', () => l10n.t('Everything the user typed after the command.'), takingArguments),
  variable('$ARGUMENTS[0]', () => l10n.t('One argument, counted from 0.')),
  variable('$0', () => l10n.t('The first argument.'), countingFromZero),
  variable(
    '$1',
    () =>
      l10n.t(
        'One argument: the second in {fromZero}, the first in {fromOne}. It is replaced inside code blocks too.',
        { fromZero: labelsOf(countingFromZero), fromOne: labelsOf(countingFromOne) },
      ),
    takingArguments,
  ),
  variable('${CLAUDE_SKILL_DIR}', () => l10n.t("The path of the skill's folder.")),
  variable('${CLAUDE_PROJECT_DIR}', () => l10n.t("The path of the project's root.")),
  variable('${CLAUDE_SESSION_ID}', () => l10n.t('The id of the current session.')),
  variable('${CLAUDE_EFFORT}', () => l10n.t('The current effort level.')),
  variable('${CLAUDE_PLUGIN_ROOT}', () =>
    l10n.t("The path of the plugin's folder. Only in a skill that belongs to a plugin."),
  ),
  variable('${CLAUDE_PLUGIN_DATA}', () =>
    l10n.t("The path of the plugin's data folder. Only in a skill that belongs to a plugin."),
  ),
  variable('{baseDir}', () => l10n.t("The path of the skill's folder.")),
];
