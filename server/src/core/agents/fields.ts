import { OTHER_PROFILES, PROFILES } from './profiles';
import type { Field } from './types';

type Definition = Pick<Field, 'type' | 'help' | 'values' | 'closed'>;

function text(help: string): Definition {
  return { type: 'string', help };
}

function textOrList(help: string): Definition {
  return { type: 'string-or-list', help };
}

function suggesting(help: string, values: Record<string, string>): Definition {
  return { ...text(help), values: Object.entries(values).map(([value, help]) => ({ value, help })) };
}

function oneOf(help: string, values: Record<string, string>): Definition {
  return { ...suggesting(help, values), closed: true };
}

function flag(help: string, whenTrue: string, whenFalse: string): Definition {
  return { ...oneOf(help, { true: whenTrue, false: whenFalse }), type: 'boolean' };
}

const COLORS = ['default', 'green', 'cyan', 'blue', 'purple', 'magenta', 'orange', 'yellow', 'red', 'brand'];
const UNDOCUMENTED = text("Named in Claude Code's changelog for 2.1.186. What it does is not documented.");

const FORMAT_FIELDS: Record<string, Definition> = {
  name: text("The skill's name: up to 64 lower-case letters, digits and hyphens, the same as its folder's."),
  description: text(
    'What the skill does and when to use it, in up to 1,024 characters. The model chooses a skill by this text, and it is sent in every conversation.',
  ),
  license: text('The name of a licence, or of a bundled file that holds one.'),
  compatibility: text(
    'What the skill needs from its environment, such as programs or network access, in up to 500 characters.',
  ),
  metadata: { type: 'map', help: 'Your own keys with text values, such as an author or a version.' },
  'allowed-tools': textOrList(
    'Tools the agent may use without asking while the skill runs, such as `Read Bash(git add *)`. It does not take other tools away.',
  ),
};

const AGENT_FIELDS: Record<string, Definition> = {
  when_to_use: text(
    'More on when to choose the skill. It is added to the description in the listing and shares its limit.',
  ),
  'argument-hint': text(
    'Shown after the command while the user types it, such as `"[file] [format]"`. Quote it: brackets start a YAML list.',
  ),
  arguments: textOrList(
    'Names for the arguments, in order. Each can then be written as `$name` in the body.',
  ),
  'disable-model-invocation': flag(
    'Whether to keep the skill from the model, so that only the user can start it.',
    'Only the user starts the skill.',
    'The model may choose the skill. This is the default.',
  ),
  'user-invocable': flag(
    'Whether the user can start the skill as a slash command.',
    'The skill is a command. This is the default.',
    'Only the model starts the skill.',
  ),
  'disallowed-tools': textOrList('Tools taken away from the model while the skill runs.'),
  model: suggesting('The model that runs the skill: anything `/model` accepts.', {
    inherit: "The conversation's own model.",
    haiku: 'The current Haiku model.',
    sonnet: 'The current Sonnet model.',
    opus: 'The current Opus model.',
  }),
  effort: oneOf('How much the model reasons while the skill runs.', {
    low: 'The least reasoning.',
    medium: 'More than low.',
    high: 'More than medium.',
    xhigh: 'More than high.',
    max: 'The most reasoning.',
  }),
  context: oneOf('Where the skill runs. Leave it out to run in the conversation itself.', {
    fork: 'In a subagent, which gets the body as its task and does not see the conversation.',
  }),
  agent: suggesting(
    'The type of subagent that runs the skill, built in or your own. Needs `context: fork`.',
    {
      'general-purpose': 'A subagent for any task.',
      Explore: 'A read-only subagent for searching code.',
      Plan: 'A read-only subagent for planning.',
    },
  ),
  background: flag(
    'Whether the subagent runs in the background. Needs `context: fork`.',
    'The conversation goes on meanwhile. This is the default.',
    'The conversation waits for the result.',
  ),
  hooks: {
    type: 'map',
    help: 'Hooks that come with the skill, by event. They can run commands without asking.',
  },
  paths: textOrList(
    'Globs, as a list or separated by commas. The model is told of the skill only once a matching file is in use.',
  ),
  shell: oneOf('The shell that runs the `!` commands in the body.', {
    bash: 'Bash.',
    powershell: 'PowerShell.',
  }),
  'display-name': UNDOCUMENTED,
  'default-enabled': UNDOCUMENTED,
  fallback: UNDOCUMENTED,
  globs: textOrList('The older spelling of `paths`.'),
  icon: text('The name of an icon shown with the skill.'),
  color: oneOf(
    'The colour shown with the skill.',
    Object.fromEntries(COLORS.map((color) => [color, `The ${color} colour.`])),
  ),
  homepage: text("The address of the skill's website."),
  'command-dispatch': oneOf('Sends the slash command somewhere other than the model.', {
    tool: 'Straight to the tool named in `command-tool`.',
  }),
  'command-tool': text('The tool that the slash command calls. Needs `command-dispatch: tool`.'),
  'command-arg-mode': oneOf("How the command's arguments reach that tool.", {
    raw: 'As one unparsed string.',
  }),
};

function toField([key, definition]: [string, Definition]): [string, Field] {
  const honouredBy = [...PROFILES, ...OTHER_PROFILES]
    .filter((profile) => profile.fields.includes(key))
    .map(({ id, label }) => ({ id, label }));
  return [key, { key, ...definition, inFormat: key in FORMAT_FIELDS, honouredBy }];
}

/** Every frontmatter key of the format or of a known agent, the format's first. */
export const FIELDS: ReadonlyMap<string, Field> = new Map(
  Object.entries({ ...FORMAT_FIELDS, ...AGENT_FIELDS }).map(toField),
);
