import { version } from '../../../package.json';
import { messageOf, quoted } from '../core/text/wording';
import { EXIT, print, tell, type Command } from './command';

const HELP = `Skillwright checks Agent Skills and says what each agent will do with them.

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
Exit codes: 0 fine, 1 errors found, 2 could not run.`;

// Loaded on demand: a run pays only for its own command.
const COMMANDS = new Map<string, () => Promise<{ command: Command }>>([
  ['check', () => import('./commands/check')],
  ['inspect', () => import('./commands/inspect')],
  ['list', () => import('./commands/list')],
  ['new', () => import('./commands/new')],
  ['pack', () => import('./commands/pack')],
  ['lsp', () => import('./commands/lsp')],
]);

async function run([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new Error(`No command was given.\n\n${HELP}`);
  const load = COMMANDS.get(name);
  if (!load) {
    if (!['--version', '-v', '--help', '-h', 'help'].includes(name))
      throw new Error(`There is no command ${quoted(name)}.\n\n${HELP}`);
    print(name.includes('v') ? version : HELP);
    return EXIT.ok;
  }
  const { command } = await load();
  if (!args.includes('--help') && !args.includes('-h')) return command.run(args);
  print(command.help);
  return EXIT.ok;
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
