/** One key of `agents/openai.yaml`. */
export interface SidecarField {
  /** Dotted; `[]` stands for each item of a list. */
  readonly path: string;
  readonly type: 'string' | 'boolean' | 'number' | 'list' | 'map';
  readonly help: string;
  /** In code points. */
  readonly maxLength?: number;
  readonly pattern?: RegExp;
  /** What `pattern` asks for, to complete "must be …". */
  readonly expected?: string;
  /** Whether its parent is ignored without it. */
  readonly required?: boolean;
}

const ICON = {
  type: 'string',
  pattern: /^(?:\.\/)*assets\/./,
  expected: 'a relative path under assets/',
} as const;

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
    expected: 'a colour written as "#RRGGBB"',
    help: 'The accent colour. Quote it: `#` starts a YAML comment.',
  },
  { path: 'interface.icon_small', ...ICON, help: 'A small icon, under `assets/`.' },
  { path: 'interface.icon_large', ...ICON, help: 'A large icon, under `assets/`.' },
  { path: 'policy', type: 'map', help: 'When the skill may be used.' },
  {
    path: 'policy.allow_implicit_invocation',
    type: 'boolean',
    help: 'When false, the model is not told of the skill, and only `$name` starts it.',
  },
  {
    path: 'policy.products',
    type: 'list',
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
