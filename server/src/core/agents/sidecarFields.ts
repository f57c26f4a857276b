import * as l10n from '@vscode/l10n';
import type { ValueKind } from './profileTypes';

/** One key of `agents/openai.yaml`. */
export interface SidecarField {
  /** Dotted; `[]` stands for each item of a list. */
  readonly path: string;
  readonly type: 'string' | 'boolean' | 'number' | 'list' | 'map';
  /** For a list: whether each item must be text. */
  readonly holdsTexts?: boolean;
  /** For the docs. */
  readonly help: string;
  /** In code points. */
  readonly maxLength?: number;
  readonly pattern?: RegExp;
  /** What `pattern` asks for, as the name of a type. */
  readonly expected?: string;
  /** Whether its parent is ignored without it. */
  readonly required?: boolean;
}

function icon(path: string, help: string): SidecarField {
  return {
    path,
    type: 'string',
    pattern: /^(?:\.\/)*assets\/./,
    get expected() {
      return l10n.t('a relative path under assets/');
    },
    help,
  };
}

export const SIDECAR_FIELDS: readonly SidecarField[] = [
  { path: 'interface', type: 'map', help: 'How the skill is shown to the user.' },
  {
    path: 'interface.display_name',
    type: 'string',
    maxLength: 64,
    help: 'The title shown in place of the name.',
  },
  { path: 'interface.short_description', type: 'string', maxLength: 1024, help: 'A summary for the user.' },
  {
    path: 'interface.default_prompt',
    type: 'string',
    maxLength: 1024,
    help: 'A prompt suggested for starting the skill.',
  },
  {
    path: 'interface.brand_color',
    type: 'string',
    pattern: /^#[\da-f]{6}$/i,
    get expected() {
      return l10n.t('a colour written as "#RRGGBB"');
    },
    help: 'The accent colour. Quote it: `#` starts a YAML comment.',
  },
  icon('interface.icon_small', 'A small icon, under `assets/`.'),
  icon('interface.icon_large', 'A large icon, under `assets/`.'),
  { path: 'policy', type: 'map', help: 'When the skill may be used.' },
  {
    path: 'policy.allow_implicit_invocation',
    type: 'boolean',
    help: 'When false, the model is not told of the skill, and only `$name` starts it.',
  },
  {
    path: 'policy.products',
    type: 'list',
    holdsTexts: true,
    help: 'The products that load the skill. Codex skips it if the list leaves out `codex`.',
  },
  { path: 'dependencies', type: 'map', help: 'What the skill needs.' },
  { path: 'dependencies.tools', type: 'list', help: 'The tools the skill needs, such as MCP servers.' },
  {
    path: 'dependencies.tools[].type',
    type: 'string',
    required: true,
    help: 'The kind of tool, such as `mcp`.',
  },
  { path: 'dependencies.tools[].value', type: 'string', required: true, help: "The tool's name." },
  { path: 'dependencies.tools[].description', type: 'string', help: 'What the tool is for.' },
  { path: 'dependencies.tools[].transport', type: 'string', help: 'How the server is reached.' },
  { path: 'dependencies.tools[].command', type: 'string', help: 'The command that starts a local server.' },
  { path: 'dependencies.tools[].url', type: 'string', help: 'The address of a remote server.' },
  { path: 'dependencies.tools[].oauth', type: 'map', help: 'Settings for signing in to the server.' },
  {
    path: 'dependencies.tools[].oauth.callbackPort',
    type: 'number',
    help: 'The local port that receives the sign-in.',
  },
];

function kindsOf({ type, holdsTexts }: SidecarField): ValueKind[] {
  return type === 'list' ? [holdsTexts ? 'strings' : type, 'blank'] : [type, 'blank', 'null'];
}

/** What decoding the file accepts, by dotted path. The items of lists are not modelled. */
export const SIDECAR_SHAPE: Readonly<Record<string, readonly ValueKind[]>> = Object.fromEntries(
  SIDECAR_FIELDS.filter(({ path }) => !path.includes('[]')).map((field) => [field.path, kindsOf(field)]),
);
