import * as l10n from '@vscode/l10n';
import { OTHER_PROFILES, PROFILES } from './profiles';
import type { Field } from './types';

/** Put off until it is shown, as the language is not known while modules load. */
type Help = () => string;
type Definition = Pick<Field, 'type' | 'values' | 'closed'> & { readonly help: Help };

function text(help: Help): Definition {
  return { type: 'string', help };
}

function textOrList(help: Help): Definition {
  return { type: 'string-or-list', help };
}

function suggesting(help: Help, values: Record<string, Help>): Definition {
  return {
    ...text(help),
    values: Object.entries(values).map(([value, help]) => ({
      value,
      get help() {
        return help();
      },
    })),
  };
}

function oneOf(help: Help, values: Record<string, Help>): Definition {
  return { ...suggesting(help, values), closed: true };
}

function flag(help: Help, whenTrue: Help, whenFalse: Help): Definition {
  return { ...oneOf(help, { true: whenTrue, false: whenFalse }), type: 'boolean' };
}

const COLORS = ['default', 'green', 'cyan', 'blue', 'purple', 'magenta', 'orange', 'yellow', 'red', 'brand'];
const UNDOCUMENTED = text(() =>
  l10n.t("Named in Claude Code's changelog for 2.1.186. What it does is not documented."),
);

const FORMAT_FIELDS: Record<string, Definition> = {
  name: text(() =>
    l10n.t("The skill's name: up to 64 lower-case letters, digits and hyphens, the same as its folder's."),
  ),
  description: text(() =>
    l10n.t(
      'What the skill does and when to use it, in up to 1,024 characters. The model chooses a skill by this text, and it is sent in every conversation.',
    ),
  ),
  license: text(() => l10n.t('The name of a licence, or of a bundled file that holds one.')),
  compatibility: text(() =>
    l10n.t(
      'What the skill needs from its environment, such as programs or network access, in up to 500 characters.',
    ),
  ),
  metadata: {
    type: 'map',
    help: () => l10n.t('Your own keys with text values, such as an author or a version.'),
  },
  'allowed-tools': textOrList(() =>
    l10n.t(
      'Tools the agent may use without asking while the skill runs, such as `Read Bash(git add *)`. It does not take other tools away.',
    ),
  ),
};

const AGENT_FIELDS: Record<string, Definition> = {
  when_to_use: text(() =>
    l10n.t(
      'More on when to choose the skill. It is added to the description in the listing and shares its limit.',
    ),
  ),
  'argument-hint': text(() =>
    l10n.t(
      'Shown after the command while the user types it, such as `"[file] [format]"`. Quote it: brackets start a YAML list.',
    ),
  ),
  arguments: textOrList(() =>
    l10n.t('Names for the arguments, in order. Each can then be written as `$name` in the body.'),
  ),
  'disable-model-invocation': flag(
    () => l10n.t('Whether to keep the skill from the model, so that only the user can start it.'),
    () => l10n.t('Only the user starts the skill.'),
    () => l10n.t('The model may choose the skill. This is the default.'),
  ),
  'user-invocable': flag(
    () => l10n.t('Whether the user can start the skill as a slash command.'),
    () => l10n.t('The skill is a command. This is the default.'),
    () => l10n.t('Only the model starts the skill.'),
  ),
  'disallowed-tools': textOrList(() => l10n.t('Tools taken away from the model while the skill runs.')),
  model: suggesting(() => l10n.t('The model that runs the skill: anything `/model` accepts.'), {
    inherit: () => l10n.t("The conversation's own model."),
    haiku: () => l10n.t('The current Haiku model.'),
    sonnet: () => l10n.t('The current Sonnet model.'),
    opus: () => l10n.t('The current Opus model.'),
  }),
  effort: oneOf(() => l10n.t('How much the model reasons while the skill runs.'), {
    low: () => l10n.t('The least reasoning.'),
    medium: () => l10n.t('More than low.'),
    high: () => l10n.t('More than medium.'),
    xhigh: () => l10n.t('More than high.'),
    max: () => l10n.t('The most reasoning.'),
  }),
  context: oneOf(() => l10n.t('Where the skill runs. Leave it out to run in the conversation itself.'), {
    fork: () => l10n.t('In a subagent, which gets the body as its task and does not see the conversation.'),
  }),
  agent: suggesting(
    () => l10n.t('The type of subagent that runs the skill, built in or your own. Needs `context: fork`.'),
    {
      'general-purpose': () => l10n.t('A subagent for any task.'),
      Explore: () => l10n.t('A read-only subagent for searching code.'),
      Plan: () => l10n.t('A read-only subagent for planning.'),
    },
  ),
  background: flag(
    () => l10n.t('Whether the subagent runs in the background. Needs `context: fork`.'),
    () => l10n.t('The conversation goes on meanwhile. This is the default.'),
    () => l10n.t('The conversation waits for the result.'),
  ),
  hooks: {
    type: 'map',
    help: () => l10n.t('Hooks that come with the skill, by event. They can run commands without asking.'),
  },
  paths: textOrList(() =>
    l10n.t(
      'Globs, as a list or separated by commas. The model is told of the skill only once a matching file is in use.',
    ),
  ),
  shell: oneOf(() => l10n.t('The shell that runs the `!` commands in the body.'), {
    bash: () => l10n.t('Bash.'),
    powershell: () => l10n.t('PowerShell.'),
  }),
  'display-name': UNDOCUMENTED,
  'default-enabled': UNDOCUMENTED,
  fallback: UNDOCUMENTED,
  globs: textOrList(() => l10n.t('The older spelling of `paths`.')),
  icon: text(() => l10n.t('The name of an icon shown with the skill.')),
  color: oneOf(
    () => l10n.t('The colour shown with the skill.'),
    Object.fromEntries(COLORS.map((color) => [color, () => l10n.t('The {color} colour.', { color })])),
  ),
  homepage: text(() => l10n.t("The address of the skill's website.")),
  'command-dispatch': oneOf(() => l10n.t('Sends the slash command somewhere other than the model.'), {
    tool: () => l10n.t('Straight to the tool named in `command-tool`.'),
  }),
  'command-tool': text(() =>
    l10n.t('The tool that the slash command calls. Needs `command-dispatch: tool`.'),
  ),
  'command-arg-mode': oneOf(() => l10n.t("How the command's arguments reach that tool."), {
    raw: () => l10n.t('As one unparsed string.'),
  }),
};

function toField([key, definition]: [string, Definition]): [string, Field] {
  const honouredBy = [...PROFILES, ...OTHER_PROFILES]
    .filter((profile) => profile.fields.includes(key))
    .map(({ id, label }) => ({ id, label }));
  return [
    key,
    {
      key,
      ...definition,
      get help() {
        return definition.help();
      },
      inFormat: key in FORMAT_FIELDS,
      honouredBy,
    },
  ];
}

/** Every frontmatter key of the format or of a known agent, the format's first. */
export const FIELDS: ReadonlyMap<string, Field> = new Map(
  Object.entries({ ...FORMAT_FIELDS, ...AGENT_FIELDS }).map(toField),
);
