import { OTHER_PROFILES, PROFILES } from './profiles';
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
const meaningsOfOne = takingArguments
  .map(({ label, body }) => `the ${body.firstArgument === 0 ? 'second' : 'first'} in ${label}`)
  .join(', ');

function variable(text: string, help: string, profiles: readonly BasicProfile[] = declaring(text)): Variable {
  return { text, help, honouredBy: profiles.map(({ id, label }) => ({ id, label })) };
}

function declaring(text: string): BasicProfile[] {
  return [...PROFILES, ...OTHER_PROFILES].filter((profile) => profile.variables?.includes(text));
}

export const VARIABLES: readonly Variable[] = [
  variable('$ARGUMENTS', 'Everything the user typed after the command.', takingArguments),
  variable('$ARGUMENTS[0]', 'One argument, counted from 0.'),
  variable('$0', 'The first argument.', countingFromZero),
  variable('$1', `One argument: ${meaningsOfOne}. It is replaced inside code blocks too.`, takingArguments),
  variable('${CLAUDE_SKILL_DIR}', "The path of the skill's folder."),
  variable('${CLAUDE_PROJECT_DIR}', "The path of the project's root."),
  variable('${CLAUDE_SESSION_ID}', 'The id of the current session.'),
  variable('${CLAUDE_EFFORT}', 'The current effort level.'),
  variable(
    '${CLAUDE_PLUGIN_ROOT}',
    "The path of the plugin's folder. Only in a skill that belongs to a plugin.",
  ),
  variable(
    '${CLAUDE_PLUGIN_DATA}',
    "The path of the plugin's data folder. Only in a skill that belongs to a plugin.",
  ),
  variable('{baseDir}', "The path of the skill's folder."),
];
