/** A fact that may not have been established. */
export type Known<T> = T | 'unknown';

export type Scope = 'admin' | 'project' | 'personal' | 'plugin';

/** A place under the value of an environment variable. */
export interface VariablePath {
  readonly variable: string;
  readonly path: string;
}

/** A file or folder of one user. */
export interface HomePath {
  /** Relative to the home folder. */
  readonly path: string;
  /** When this environment variable is set, the place is `path` under its value instead. */
  readonly movedBy?: VariablePath;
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
  | {
      readonly kind: 'first-wins';
      readonly scopes: readonly Scope[];
      /** Which of two in one root wins, by the sorted paths of their folders or of their files. */
      readonly withinRoot?: 'first-folder' | 'first-file';
      /** Whether the order of the project roots counts for more than nearness. */
      readonly rootsBeforeNearness?: boolean;
    }
  | { readonly kind: 'keeps-all' | 'race' | 'unknown' };

export interface ProjectFiles {
  readonly names: readonly string[];
  /**
   * The home folder does not count as a `git-root`.
   * The last two are each folder from the working folder to the git root, or without one to the top.
   */
  readonly from: 'working-folder' | 'git-root' | 'upward' | 'downward';
  /** Whether the working folder alone counts where there is no git root. */
  readonly parentsOnlyInGit?: boolean;
}

export type SettingsFiles = HomePath | VariablePath | ProjectFiles;

/** A place in an agent's settings. */
export interface Setting {
  /** Each overrides those before it. */
  readonly files: readonly SettingsFiles[];
  /** `json` may have comments and trailing commas. A `strict-json` file with any fault is passed over. */
  readonly format: 'json' | 'strict-json' | 'toml';
  readonly key: readonly string[];
}

/** A boolean that, when false, puts every skill in one state. */
export interface MasterSwitch {
  readonly key: readonly string[];
  readonly state: 'off' | 'manual-only';
  readonly only?: 'bundled';
  /** Where it is read from more files than the setting that it belongs to. */
  readonly files?: readonly SettingsFiles[];
}

export interface DisablingSetting extends Setting {
  /**
   * A list of names; a map from name to state; a list of tables with `enabled` and a `name` or `path`;
   * or a map from a pattern of tools to a state, or to a map from a pattern of names to a state.
   */
  readonly shape: 'names' | 'states' | 'tables' | 'permissions';
  /** The states that turn a skill off, keep it from the model, and list it without its description. */
  readonly off?: readonly string[];
  readonly manualOnly?: readonly string[];
  readonly nameOnly?: readonly string[];
  /** For `permissions`: the tool that loads skills, and a weaker map from a pattern of tools to a boolean. */
  readonly tool?: string;
  readonly toolsKey?: readonly string[];
  /** How a name in the setting is compared, if not exactly. */
  readonly matches?: 'any-case';
  /** Whether skills from plugins are beyond its reach. */
  readonly sparesPlugins?: boolean;
  /** The first that applies decides. */
  readonly masterSwitches?: readonly MasterSwitch[];
}

export interface PluginSource {
  /** A map from `plugin@market` to a boolean, or to a table with `enabled`. */
  readonly enabled: Setting;
  /** A map from `plugin@market` to a list of `{ scope, installPath, version }`. No other plugin loads. */
  readonly installed?: Setting;
  /** A list of `{ name, marketplace, enabled, cache_path }`, which adds to those in `enabled`. */
  readonly installedList?: Setting;
  /** Holds `<market>/<plugin>/<version>/`, old versions included. */
  readonly cache?: HomePath;
  /** A map from market to `{ source, installLocation }`. */
  readonly marketplaces?: Setting;
  /** Where a marketplace lists its plugins. The first that exists counts. */
  readonly catalogues?: readonly string[];
  /** Files in a plugin that give its `name`, `skills` and `commands`. The first that exists, and names its `schema`, counts. */
  readonly manifests: readonly { readonly path: string; readonly schema?: string }[];
  /** Without this, a plugin loads with a sound manifest that has a name, or with none. */
  readonly manifestIs?: 'needed' | 'never-checked';
  readonly nameDefaultsToFolder?: boolean;
  /** Whether the folders that a manifest names stand in for `skills/`, rather than add to it. */
  readonly manifestReplacesDefault?: boolean;
  /** Whether, within a plugin, a skill in an earlier folder is known to beat one in a later. */
  readonly firstFolderWins?: boolean;
  /** What comes of a path in a manifest that does not start with `./`, if it is not taken. `fail` is for the whole plugin. */
  readonly barePaths?: 'ignored' | 'fail';
  /** Whether a plugin that has no other skills may be one skill, with a SKILL.md at its top. */
  readonly skillAtRoot?: boolean;
  /** Where it differs from other roots. Such a skill is known by its `name`. */
  readonly looseSkill?: 'alone';
  /** Whether a plugin's skill is listed from the start, whatever its `paths`. */
  readonly ignoresPaths?: boolean;
  /** Whether plugins that were installed from no marketplace beat personal skills. */
  readonly directBeatPersonal?: boolean;
  /** Whether a plugin's skills are known as `plugin:name`. */
  readonly namespaced: Known<boolean>;
  /** Whether skills of one name from several plugins are all kept, each as `plugin:name`. */
  readonly prefixesTwins?: boolean;
  /** Whether a manifest in or above the real folder of any other skill gives that a prefix too. */
  readonly prefixesAnySkill?: boolean;
  /** If a folder with a manifest directly in a root is a plugin: the market in its id. */
  readonly marketOfRoots?: string;
}

export interface ExtensionSource {
  /** Holds `<extension>/skills/`. A later folder beats an earlier one. */
  readonly folder: HomePath;
  /** The file in an extension that must give its `name` and `version`. */
  readonly manifest: string;
  /** The file in an extension that may say `{ type: 'link', source }`. */
  readonly installRecord: string;
  /** A map from name to `{ overrides }`. */
  readonly enabled: Setting;
}

/** Folders of commands that are listed with the skills. Plugins have theirs too. */
export interface CommandSource {
  /** Beats the project's. */
  readonly personal?: HomePath;
  /** Relative to each folder whose project roots are read. */
  readonly project: string;
  /** Whether `a/b.md` is the command `a:b`. */
  readonly inSubfolders?: boolean;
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
  readonly variableRoots?: readonly VariablePath[];
  readonly extraRootsSetting?: Setting;
  /** By environment variable: the project and personal roots that are skipped while it is true. */
  readonly skippedRoots?: Readonly<Record<string, readonly string[]>>;
  readonly precedence: Precedence;
  /** Whether project roots are also read in each parent of the working folder, up to the git root. */
  readonly parentsToGitRoot: Known<boolean>;
  /** A list of file names that mark the top of a project in place of `.git`. */
  readonly rootMarkers?: Setting;
  /** How far up it goes where there is no git root. Without this, it reads the working folder alone. */
  readonly parentsOutsideGit?: 'to-home' | 'all';
  /** Whether it never takes the home folder, or one above that, for a project folder. */
  readonly stopsBelowHome?: boolean;
  /** Project roots and folders of commands that it does not read in the home folder. */
  readonly skippedInHome?: readonly string[];
  /** Whether project roots in folders below the working folder are read, once work reaches them. */
  readonly rootsBelow: Known<boolean>;
  /** How many folders below a root a skill may lie. `Infinity` where no limit was met. */
  readonly depth: Known<number>;
  /** Whether a SKILL.md inside another skill loads. */
  readonly nestedSkills: Known<boolean>;
  /** Whether a SKILL.md directly in a root loads. `alone`: it makes the root one skill, and hides those in it. */
  readonly looseSkill: Known<boolean | 'alone'>;
  readonly dotFolders: Known<boolean>;
  /** Where `dotFolders` holds for some roots only: how their paths end. */
  readonly dotFoldersOnlyIn?: readonly string[];
  readonly nodeModules: Known<boolean>;
  readonly linkedFolders: Known<boolean>;
  /** Whether a linked skill that has no `name` is called after its real folder, rather than the link. */
  readonly namesByRealFolder?: boolean;
  /** Whether a SKILL.md that is itself a symbolic link loads. */
  readonly linkedFiles: Known<boolean>;
  /** Whether project skills load only in a folder the user has trusted. */
  readonly needsTrust: Known<boolean>;
  readonly reservedFolders?: readonly string[];
  readonly disabledBy?: DisablingSetting;
  readonly plugins?: PluginSource;
  readonly extensions?: ExtensionSource;
  readonly commands?: CommandSource;
  /** Skills inside the program. Each gives way to a skill of its name, but those in `overProject` not to a project's. */
  readonly builtInSkills?: { readonly weakest: readonly string[]; readonly overProject: readonly string[] };
  /** What the data above leaves out, as sentences. */
  readonly notes?: readonly string[];
}
