/** A fact that may not have been established. */
export type Known<T> = T | 'unknown';

export type Scope = 'admin' | 'project' | 'personal' | 'plugin';

/** A file or folder of one user. */
export interface HomePath {
  /** Relative to the home folder. */
  readonly path: string;
  /** When this environment variable is set, the place is `path` under its value instead. */
  readonly movedBy?: { readonly variable: string; readonly path: string };
}

export interface PersonalRoot extends HomePath {
  /** When this environment variable is set, the root is not read at all. */
  readonly droppedBy?: string;
  /** Wins over project roots, whatever the order of scopes says. */
  readonly beatsProject?: boolean;
}

export interface AdminRoot {
  readonly path: string;
  readonly platform: 'linux' | 'darwin' | 'win32';
}

/** What happens when two skills share an identity. */
export type Precedence =
  /** Scopes rank in this order; within a scope, nearer folders first, then the order of the roots. */
  | { readonly kind: 'first-wins'; readonly scopes: readonly Scope[] }
  | { readonly kind: 'keeps-all' | 'race' | 'unknown' };

/** A place in an agent's settings file. */
export interface Setting {
  readonly file: HomePath;
  /** Further files of the user's, and then files relative to the working folder. Each overrides those before it. */
  readonly otherFiles?: readonly HomePath[];
  readonly projectFiles?: readonly string[];
  readonly format: 'json' | 'toml';
  readonly key: readonly string[];
}

export interface DisablingSetting extends Setting {
  /** A list of names; a map from name to state; or a list of tables with `enabled` and a `name` or `path`. */
  readonly shape: 'names' | 'states' | 'tables';
  /** For `states`: the values that turn a skill off, keep it from the model, and list it without its description. */
  readonly off?: readonly string[];
  readonly manualOnly?: readonly string[];
  readonly nameOnly?: readonly string[];
  /** How a name in the setting is compared, if not exactly. */
  readonly matches?: 'any-case' | 'wildcards';
  /** Whether skills from plugins are beyond its reach. */
  readonly sparesPlugins?: boolean;
  /** Booleans in the same files, each of which turns every skill off when false. */
  readonly switchKeys?: readonly (readonly string[])[];
}

export interface PluginSource {
  /** A map from `plugin@market` to a boolean, or to a table with `enabled`. */
  readonly enabled: Setting;
  /** A map from `plugin@market` to a list of `{ scope, installPath, version }`. */
  readonly installed?: Setting;
  /** Holds `<market>/<plugin>/<version>/`, old versions included. */
  readonly cache?: HomePath;
  /** A map from market to `{ source, installLocation }`. */
  readonly marketplaces?: Setting;
  /** Where a marketplace lists its plugins. The first that exists counts. */
  readonly catalogues?: readonly string[];
  /** Files in a plugin whose `skills` names further folders. The first that exists counts. */
  readonly manifests?: readonly string[];
  /** Whether the folders that a manifest names stand in for `skills/`, rather than add to it. */
  readonly manifestReplacesDefault?: boolean;
  /** Whether a plugin's skills are known as `plugin:name`. */
  readonly namespaced: Known<boolean>;
}

/** Where an agent looks for skills. */
export interface Discovery {
  /** Relative to a project folder, the strongest first. */
  readonly projectRoots: readonly string[];
  /** The strongest first. */
  readonly personalRoots: readonly PersonalRoot[];
  readonly adminRoots: readonly AdminRoot[];
  /** Where the agent unpacks the skills that come with it. */
  readonly bundledRoots?: readonly HomePath[];
  /** An environment variable that lists further roots, separated by commas. */
  readonly extraRootsVariable?: string;
  readonly extraRootsSetting?: Setting;
  /** By environment variable: the project and personal roots that are skipped while it is true. */
  readonly skippedRoots?: Readonly<Record<string, readonly string[]>>;
  readonly precedence: Precedence;
  /** Whether project roots are also read in each parent of the working folder, up to the git root. */
  readonly parentsToGitRoot: Known<boolean>;
  /** Whether project roots in folders below the working folder are read, once work reaches them. */
  readonly rootsBelow: Known<boolean>;
  /** How many folders below a root a skill may lie. `Infinity` where no limit was met. */
  readonly depth: Known<number>;
  /** Whether a SKILL.md inside another skill loads. */
  readonly nestedSkills: Known<boolean>;
  readonly dotFolders: Known<boolean>;
  readonly nodeModules: Known<boolean>;
  readonly linkedFolders: Known<boolean>;
  /** Whether a SKILL.md that is itself a symbolic link loads. */
  readonly linkedFiles: Known<boolean>;
  /** Whether project skills load only in a folder the user has trusted. */
  readonly needsTrust: Known<boolean>;
  readonly reservedFolders?: readonly string[];
  readonly disabledBy?: DisablingSetting;
  readonly plugins?: PluginSource;
  /** Holds `<extension>/skills/`. Which extensions are active is unknown. */
  readonly extensions?: HomePath;
  /** What the data above leaves out, as sentences. */
  readonly notes?: readonly string[];
}
