import type { Discovery, Known } from './discoveryTypes';
import type { AgentId, LengthUnit } from './types';

/** What a profile rests on. */
export interface Checked {
  readonly version: Known<string>;
  /** ISO date. */
  readonly date: string;
  /** The strongest kind: the agent was run, its source or documentation was read, or someone else reported it. */
  readonly evidence: 'ran' | 'source' | 'docs' | 'second-hand';
  /** What exactly was run or read. */
  readonly source: string;
}

/** What is known of every agent, with a full profile or without. */
export interface BasicProfile {
  readonly id: string;
  readonly label: string;
  readonly checked: Checked;
  /** The frontmatter keys it acts on. */
  readonly fields: readonly string[];
  /** Placeholders it fills in the body, besides those that `Body` covers. */
  readonly variables?: readonly string[];
  /** What makes two skills the same skill. */
  readonly identity: Known<'folder' | 'name' | 'path'>;
  readonly discovery: Discovery;
}

export interface Profile extends BasicProfile {
  readonly id: AgentId;
  readonly identity: 'folder' | 'name' | 'path';
  /** Only its documented rules are known, so a skill that breaks one has an unknown fate. */
  readonly documentedOnly?: boolean;
  readonly parser: Parser;
  /** Keys whose type it checks, and what it accepts for each. */
  readonly types: Readonly<Record<string, readonly ValueKind[]>>;
  readonly name: NameRules;
  readonly description: DescriptionRules;
  readonly limits: { readonly name?: Limit; readonly description?: Limit; readonly compatibility?: Limit };
  /** Words that count as true in `disable-model-invocation`, in any case, besides a YAML boolean. */
  readonly trueWords?: readonly string[];
  /** Keys whose globs keep the skill from the model until a matching file is in use. */
  readonly pathKeys?: readonly string[];
  readonly listing: Known<ListingFormat>;
  readonly budget: Known<Budget>;
  /** What counts its tokens. Absent where its models are OpenAI's, of several makers, or have no counter here. */
  readonly counter?: 'claude';
  readonly compaction?: Compaction;
  readonly body: Body;
  readonly sidecar?: Sidecar;
  readonly upload?: Upload;
}

export interface Limit {
  readonly max: number;
  readonly unit: LengthUnit;
  readonly over: 'rejects' | 'cuts';
  /** What ends a cut text, counted within `max`. */
  readonly ellipsis?: string;
}

/** `blank` is a key with nothing after it, `null` one that says `null` or `~`. */
export type ValueKind =
  'string' | 'number' | 'boolean' | 'date' | 'blank' | 'null' | 'strings' | 'list' | 'map';

export interface Parser {
  /** How it treats faults, in a sentence for the docs. */
  readonly summary: string;
  readonly fence: Fence;
  /** A dialect on the `yaml` package, the js-yaml inside gray-matter, or a line reader that never fails. */
  readonly syntax: Dialect | 'gray-matter' | 'forgiving';
  /** How it rewrites the text when the first parse fails. */
  readonly repair?: 'quote-punctuation' | 'quote-colons' | 'colons-to-blocks';
  /** What follows when the frontmatter is absent or cannot be parsed. */
  readonly onFailure: 'rejects' | 'loses-fields' | 'scans-lines';
}

export interface Fence {
  readonly allowsByteOrderMark: boolean;
  /** Matches the opening line with its line break. A group named `language` is the frontmatter's language. */
  readonly open: RegExp;
  /** Finds the end of the frontmatter; needs the `g` flag. */
  readonly close: RegExp;
  /** Whether frontmatter that is never closed runs to the end of the file. */
  readonly closeIsOptional?: boolean;
}

/** Where a YAML parser departs from the `yaml` package. */
export interface Dialect {
  /** Which unquoted values are not text. `text` keeps all but null as written. */
  readonly scalars: 'core' | 'core-with-binary' | 'yaml-1.1' | 'text';
  /** Whether a repeated key is an error; a list names the only dotted paths where it is. */
  readonly uniqueKeys: boolean | readonly string[];
  readonly mergeKeys: boolean;
  readonly unknownTags: boolean;
  /**
   * `lenient` (js-yaml, PyYAML) lets quotes and brackets continue on unindented lines and a comment touch a
   * quote, but refuses control characters. `libyaml` is the same, and also refuses lines that start with a tab
   * and escaped surrogates. `bun` lets a value start with a comma and a blank line hold tabs.
   */
  readonly family: 'standard' | 'lenient' | 'libyaml' | 'bun';
  /** Dotted paths decoded into fixed types while parsing, so that a mismatch sets off the repair. */
  readonly shape?: Readonly<Record<string, readonly ValueKind[]>>;
}

export interface TextRule {
  readonly pattern: RegExp;
  /** What the text must be, as a sentence. */
  readonly explain: () => string;
}

export interface NameRules {
  /** Otherwise the folder's name stands in. */
  readonly required: boolean;
  readonly allowed?: TextRule;
  readonly mustMatchFolder?: boolean;
  /** Characters it replaces in a name; needs the `g` flag. */
  readonly rewrite?: { readonly pattern: RegExp; readonly to: string };
}

export interface DescriptionRules {
  readonly whenMissing: 'rejects' | 'unlists' | BodyFallback;
  readonly emptyIsMissing: boolean;
  readonly allowed?: TextRule;
  /** What it does to the text before measuring and listing it. */
  readonly whitespace: 'kept' | 'trimmed' | 'collapsed';
  readonly deletesTags?: boolean;
  /** A key whose text is added to the description in the listing. */
  readonly appends?: { readonly key: string; readonly separator: string };
}

/** How a description is made from the first lines of the body that are not blank. */
export interface BodyFallback {
  readonly lines: number;
  readonly headings: 'unmarked' | 'skipped';
  readonly limit: Limit;
  readonly whenEmpty: string;
}

/** Templates take `{name}`, `{alias}`, `{description}`, `{path}` and `{folder}`. */
export interface ListingFormat {
  readonly entry: string;
  /** The entry of a skill whose description is left out. */
  readonly nameOnly?: string;
  /** Whether descriptions are left out unless the user turns them on. */
  readonly omitsDescriptions?: boolean;
  /** A declared name that differs from the folder's and matches this is shown as ` (name)`. */
  readonly alias?: RegExp;
  readonly escapes?: Readonly<Record<string, string>>;
  /** Whether each run of line breaks, control and invisible characters becomes a space. */
  readonly singleLine?: boolean;
}

export type Budget =
  | { readonly kind: 'none' }
  | {
      readonly kind: 'limited';
      readonly unit: 'characters' | 'tokens';
      readonly size:
        | { readonly fixed: number }
        | {
            readonly shareOfContext: number;
            readonly unitsPerToken: number;
            readonly defaultContext: number;
          };
      /** What the agent's own bundled skills take. */
      readonly reserved: number;
      readonly overflow: 'least-used-lose-descriptions' | 'descriptions-shrink' | 'later-lose-descriptions';
      /** Room for the names of skills past the budget, where that is limited too. */
      readonly namesSize?: number;
      /** Whether skills are listed by name, rather than in the order they were found, which is not known. */
      readonly sortsByName: boolean;
      /** The scopes that it lists one after another, each by name. Those in `rootByRoot` are split further. */
      readonly groups?: { readonly scopes: readonly string[]; readonly rootByRoot?: readonly string[] };
      readonly caveats: readonly string[];
    };

/** What is left of a skill in use once the conversation has been compacted. Lengths are in UTF-16 units. */
export interface Compaction {
  /** Stands before the body, and counts towards both lengths. Takes `{root}`. */
  readonly preamble: string;
  /** Has been replaced by the skill's folder before the lengths are taken. */
  readonly folderVariable: string;
  /** The longest text that is kept whole. */
  readonly wholeUpTo: number;
  /** How much is kept of a longer one. */
  readonly keeps: number;
}

/** What it does to the body before the model sees it. `false` also where nothing is known; see `unknown`. */
export interface Body {
  /** `$ARGUMENTS` and `$1`. */
  readonly argumentVariables: boolean;
  /** `!` followed by a command in backticks. */
  readonly runsCommands: boolean;
  /** `@file`, from the working folder. */
  readonly attachesFiles: boolean;
  /** The number of the first argument. */
  readonly firstArgument?: 0 | 1;
  /** Whether all this happens only when the user runs the skill as a command. */
  readonly onlyAsCommand?: boolean;
  readonly unknown?: boolean;
}

/** A second file of settings. The agent ignores one that it cannot decode. */
export interface Sidecar {
  readonly path: string;
  readonly syntax: Dialect;
  /** Dotted path of the boolean that, when false, keeps the skill from the model. */
  readonly implicitUseKey: string;
  /** A list that limits the skill to some products: the names it knows, and its own. */
  readonly products: { readonly key: string; readonly known: readonly string[]; readonly own: string };
}

export interface Upload {
  readonly allowedKeys: readonly string[];
  /** Words a name may not contain. */
  readonly reservedWords: readonly string[];
  readonly maxFiles: number;
  readonly maxBytes: number;
  readonly singleSkillFile: boolean;
}
