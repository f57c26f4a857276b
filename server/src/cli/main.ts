import * as l10n from '@vscode/l10n';
import { version } from '../../../package.json';
import { messageOf, quoted } from '../core/text/wording';
import { EXIT, print, tell, type Command } from './command';

const help = (): string =>
  l10n.t(`Skillwright checks Agent Skills and says what each agent will do with them.

Usage: skillwright <command> [options]

  check [paths…]     Find problems in skills, and fix the safe ones with --fix
  inspect <skill…>   Show how each agent reads a skill, and what it costs
  list               Show the installed skills and which agent sees each
  new <name>         Create a skill from a template
  pack <skill>       Zip a skill for upload to claude.ai
  lsp --stdio        Run the language server for an editor

Examples:
  skillwright check .claude/skills
  skillwright inspect skills/release-notes

Run "skillwright <command> --help" for its options.
Exit codes: 0 fine, 1 errors found, 2 could not run.`);

// Loaded on demand: a run pays only for its own command.
const COMMANDS = new Map<string, () => Promise<{ command: Command }>>([
  ['check', () => import('./commands/check')],
  ['inspect', () => import('./commands/inspect')],
  ['list', () => import('./commands/list')],
  ['new', () => import('./commands/new')],
  ['pack', () => import('./commands/pack')],
  ['lsp', () => import('./commands/lsp')],
]);

function answer(text: string): number {
  print(text);
  return EXIT.ok;
}

async function run([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new Error(`${l10n.t('No command was given.')}\n\n${help()}`);
  if (name === '--version' || name === '-v') return answer(version);
  if (name === '--help' || name === '-h' || name === 'help') return answer(help());
  const load = COMMANDS.get(name);
  if (!load) throw new Error(`${l10n.t('There is no command {name}.', { name: quoted(name) })}\n\n${help()}`);
  const { command } = await load();
  return args.includes('--help') || args.includes('-h') ? answer(command.help) : command.run(args);
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

run(process.argv.slice(2)).then(
  (code) => (process.exitCode = code),
  (error: unknown) => {
    tell(`skillwright: ${messageOf(error)}`);
    process.exitCode = EXIT.couldNotRun;
  },
);
