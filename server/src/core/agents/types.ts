export const AGENT_IDS = [
  'claude-code',
  'codex',
  'gemini-cli',
  'copilot-cli',
  'vscode',
  'cursor',
  'opencode',
  'claude-ai',
] as const;
export type AgentId = (typeof AGENT_IDS)[number];

export type LengthUnit = 'code points' | 'UTF-16 units' | 'bytes';

/** What an agent finds on disk when it opens a skill. */
export interface SkillOnDisk {
  /** The main file's text, with its byte order mark if it has one. */
  readonly text: string;
  /** The main file's name as spelt on disk. */
  readonly fileName: string;
  readonly folderName: string;
  /** Absolute path of the skill's folder, with forward slashes. */
  readonly root: string;
  /** Whether the main file is itself a symbolic link. */
  readonly isLink: boolean;
  /** The text of a bundled file, such as `agents/openai.yaml`. */
  readFile(relativePath: string): string | undefined;
}

export type LoadStatus = 'listed' | 'unlisted' | 'rejected' | 'unknown';

/** One thing about a skill that changes what an agent does with it. */
export interface Effect {
  readonly kind: 'rejects' | 'loses-fields' | 'unlists' | 'cuts' | 'ignores';
  /** The frontmatter key at fault; absent when the file or the frontmatter as a whole is. */
  readonly key?: string;
  /** `file` is the file's name or byte order mark; `fence` is a `---` that is missing or out of place. */
  readonly cause:
    | 'file'
    | 'link'
    | 'fence'
    | 'syntax'
    | 'missing'
    | 'type'
    | 'length'
    | 'characters'
    | 'unknown-key'
    | 'setting';
}

/** What one agent makes of one skill. */
export interface Reading {
  readonly agent: AgentId;
  readonly status: LoadStatus;
  /** Why, as one plain sentence in an author's words. */
  readonly reason: string;
  /** The name the agent knows the skill by. */
  readonly name?: string;
  /** The text the agent took, whitespace collapsed, before any cut or escaping in its listing. */
  readonly description?: string;
  /** The name in the frontmatter, which one listing shows beside the folder's. */
  readonly declaredName?: string;
  /** The description with its whitespace as parsed, and with what the agent adds or deletes. */
  readonly descriptionToList?: string;
  /** The frontmatter as this agent's parser read it. */
  readonly fields: ReadonlyMap<string, unknown>;
  /** Every effect found, not only the first: rules match them to findings by key and cause. */
  readonly effects: readonly Effect[];
}

/** An effect with the sentence that explains it. */
export interface Problem extends Effect {
  /** Set where the fault can cost every field. */
  readonly code?: 'byte-order-mark' | 'unopened' | 'unclosed' | 'invalid-yaml' | 'early-close';
  readonly reason: string;
}

export type FieldType = 'string' | 'boolean' | 'string-or-list' | 'map';

/** One frontmatter key, for validation, completion and hover alike. */
export interface Field {
  readonly key: string;
  readonly type: FieldType;
  readonly help: string;
  /** Whether the Agent Skills format itself defines it. */
  readonly inFormat: boolean;
  readonly values?: readonly { readonly value: string; readonly help: string }[];
  /** Whether `values` is every valid value, not just suggestions. */
  readonly closed?: boolean;
  /** Display names of the agents that act on it, those without a full profile included. */
  readonly honouredBy: readonly { readonly id: string; readonly label: string }[];
}
