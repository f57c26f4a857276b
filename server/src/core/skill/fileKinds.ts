export const CONVENTIONAL_FOLDERS = ['references', 'scripts', 'assets'];

export function isMarkdown(path: string): boolean {
  return /\.(?:md|markdown|mdx)$/i.test(path);
}

export function isScript(path: string): boolean {
  return (
    /\.(?:sh|bash|zsh|py|[cm]?[jt]s|rb|pl|ps1|r|php|bat|cmd)$/i.test(path) ||
    /^(?:scripts|bin)\/[^.]+$/.test(path)
  );
}

/** Documents, scripts and settings, as against data and pictures. */
export function mayHoldPaths(path: string): boolean {
  return (
    isMarkdown(path) ||
    isScript(path) ||
    /\.(?:mdc|txt|json[c5]?|ya?ml|toml|ini|cfg|html?|css|svg)$|(?:^|\/)(?:\.\w*(?:ignore|rules|attributes)|(?:make|just|docker)file|codeowners)$/i.test(
      path,
    )
  );
}

/** Material that the skill copies or imitates. Paths in it speak of the user's project, not of the skill. */
export function isSample(path: string): boolean {
  return /(?:^|\/)(?:assets|templates?|examples?|samples?|fixtures|evals?|tests?)\/|template[^/]*$/i.test(
    path,
  );
}

const HOUSEKEEPING_ANYWHERE = /(?:^|\/)(?:\.|(?:readme|licen[cs]e|copying)(?:\.[^/]*)?$)/i;
/** In a folder these are ordinary references, such as `references/security.md`. */
const HOUSEKEEPING_AT_TOP =
  /^(?:(?:readme|licen[cs]e|third[-_]party)[^/]*$|(?:notice|attribution|change(?:log|s)|contributing|security|code_of_conduct|authors|claude|agents)(?:\.[^/]*)?$|(?:evals?|tests?)\/)/i;

/** Files that are there for people or tools, not for the agent to read. */
export function isHousekeeping(path: string): boolean {
  return HOUSEKEEPING_ANYWHERE.test(path) || HOUSEKEEPING_AT_TOP.test(path);
}

const COMMON_NAME =
  /^(?:index|main|app|config|settings|package|requirements|setup|__init__|utils|test|plan|report|design|todo|notes|skill|gemini|tsconfig|pyproject|docker-compose)\./i;

/** False for a file name that a project is likely to have too. */
export function isDistinctiveName(name: string): boolean {
  return !COMMON_NAME.test(name) && !isHousekeeping(name);
}

export function isProjectFolder(name: string): boolean {
  return /^(?:src|lib|app|docs?|tests?|config|data|public|build|dist|bin|output|agents|hooks|commands|skills|\..+)$/.test(
    name,
  );
}

/** It tells what was once so. */
export function isChangelog(path: string): boolean {
  return (
    /(?:^|\/)(?:change(?:log|s)|history|release[-_]notes)\.\w+$/i.test(path) && !/references?\//.test(path)
  );
}

/** Caches and litter of editors and systems, which are no part of a skill. */
export function isJunk(path: string): boolean {
  return /(?:^|\/)(?:\.DS_Store|Thumbs\.db|desktop\.ini|__MACOSX\/.*|\._[^/]*)$|\.pyc$|^evals\//.test(path);
}
