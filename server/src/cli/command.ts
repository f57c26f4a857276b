import { isatty } from 'node:tty';
import * as l10n from '@vscode/l10n';
import { relative, resolve } from 'pathe';
import { createColors } from 'picocolors';
import type { Skill } from '../core/skill/skill';
import { alternatives, printable, quoted } from '../core/text/wording';
import type { Workspace } from '../core/project/workspace';

export const EXIT = { ok: 0, errorsFound: 1, couldNotRun: 2 } as const;

/** One subcommand. To say that it could not run, it throws an error with a message for the user. */
export interface Command {
  readonly help: string;
  run(args: string[]): number | Promise<number>;
}

export const colours = createColors(isatty(1) && process.stdout.hasColors());

/** Data goes to stdout. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Everything else goes to stderr, as plain text. */
export function tell(text: string): void {
  process.stderr.write(`${text.split('\n').map(printable).join('\n')}\n`);
}

/** JSON.stringify leaves C1 controls and direction marks as they are, and a terminal would act on them. */
export function printJson(data: unknown): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  print(JSON.stringify(data, undefined, 2).replace(/[\u007F-\u009F\u202A-\u202E\u2066-\u2069]/g, escape));
}

/** A path from the working folder, or in full if it lies outside. */
export function shownPath(path: string): string {
  const near = relative(resolve(), path);
  return near.startsWith('../') ? path : near || '.';
}

export function oneOf<const Choice extends string>(
  option: string,
  value: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => each === value);
  if (choice === undefined)
    throw new Error(
      l10n.t('{option} takes {choices}, not {value}.', {
        option,
        choices: alternatives(choices),
        value: quoted(value),
      }),
    );
  return choice;
}

/** The skill that an argument names: its folder or any file in it. */
export function skillNamedBy(workspace: Workspace, argument: string): Skill {
  const path = resolve(argument);
  if (!workspace.fs.stat(path)) throw new Error(l10n.t('{path} does not exist.', { path: argument }));
  const skill = workspace.skillOf(path);
  if (!skill)
    throw new Error(l10n.t('{path} is not a skill: there is no SKILL.md in it.', { path: argument }));
  return skill;
}
