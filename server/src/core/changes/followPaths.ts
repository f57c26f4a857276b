// Paths that are not among Markdown's mentions: in scripts, settings, manifests and the project's other files.
import { findNodeAtLocation, getLocation, parseTree } from 'jsonc-parser';
import { basename, dirname, isAbsolute, join, relative } from 'pathe';
import { Markdown } from '../parse/markdown';
import { shellPlaceOf } from '../parse/shell';
import type { Doubt } from '../skill/doubt';
import { isChangelog, isMarkdown, isSample, isScript } from '../skill/fileKinds';
import { leadsToSkill } from '../skill/prefixes';
import { isInAnotherRepository, surroundingsOf } from '../skill/signals';
import { oncePer } from '../text/oncePer';
import { isInside, isOutside } from '../text/paths';
import type { TextFile } from '../text/textFile';
import type { GradedEdit } from './gradedEdits';
import type { Move } from './relocation';
import {
  isBuiltFromName,
  pathsEndingIn,
  rewritten,
  startOfDifference,
  type WrittenPath,
} from './writtenPaths';

/** The folders that a file's paths can start from. */
export interface Origins {
  readonly skill?: string;
  readonly plugin?: string;
  readonly project?: string;
  readonly home?: string;
}

export interface PathContext {
  readonly move: Move;
  /** The skill that moves, or in which the move takes place. */
  readonly skill?: Move;
  readonly origins: Origins;
  readonly place: (path: string) => string;
  readonly realPath: (path: string) => string | undefined;
}

interface NewPath {
  readonly path: string;
  readonly doubt?: Doubt;
}

const VARIABLES: readonly (readonly [RegExp, keyof Origins])[] = [
  [/^(?:\$\{?(?:CLAUDE_)?SKILL_(?:DIR|ROOT)\}?|\{baseDir\})\//, 'skill'],
  [/^\$\{?\w*PLUGIN_ROOT\}?\//, 'plugin'],
  [/^\$\{?(?:\w+_PROJECT_DIR|workspaceFolder|GITHUB_WORKSPACE)\}?\//, 'project'],
  [/^(?:~|\$\{?HOME\}?)\//, 'home'],
];
const LIST_OF_PATTERNS = /\/\.(?:\w*ignore|gitattributes)$/;
const NEARBY = 300;

export function followPaths(file: TextFile, context: PathContext): GradedEdit[] {
  const paths = pathsEndingIn(file, basename(context.move.from));
  if (LIST_OF_PATTERNS.test(file.path)) return paths.flatMap((each) => inPattern(each, context) ?? []);
  return paths.flatMap((written) => {
    const after =
      byWhereItLeads(written, context) ?? asInstalled(written, context) ?? byItsEnd(written, context);
    if (!after || after.path === written.path) return [];
    const edit = rewritten(written, after.path);
    return { ...edit, doubt: doubtOfPlace(written, context) ?? after.doubt ?? edit.doubt };
  });
}

/** In a file such as .gitignore, a pattern with a slash starts at that file's folder. One without matches at any depth. */
function inPattern(written: WrittenPath, { move, place }: PathContext): GradedEdit | undefined {
  const { file, path, span } = written;
  const folder = dirname(file.path);
  const isAnchored = path.includes('/') || /^\/\S/.test(file.text.slice(span.end, span.end + 2));
  if (!isAnchored || (path.startsWith('/') && file.text[span.start - 1] === '*'))
    return {
      ...rewritten(
        written,
        path.replace(/[^/]+$/, () => basename(move.to)),
      ),
      doubt: 'bare-name',
    };
  const way = relative(dirname(place(file.path)), move.to);
  if (join(folder, path) !== move.from || isOutside(way)) return undefined;
  return rewritten(
    written,
    path.startsWith('/') || (!way.includes('/') && path.includes('/')) ? `/${way}` : way,
  );
}

/** A path's variable, if it has one, and the folders that the rest may be counted from. */
function startsOf(path: string, file: TextFile, origins: Origins): { variable: string; starts: string[] } {
  const [pattern, origin] = VARIABLES.find(([each]) => each.test(path)) ?? [];
  const variable = pattern?.exec(path)![0] ?? '';
  const { skill, plugin, project } = origins;
  const starts = origin
    ? [origins[origin]]
    : isAbsolute(path)
      ? ['']
      : [dirname(file.path), skill, plugin, project];
  return { variable, starts: starts.filter((start) => start !== undefined) };
}

const markdownOf = oncePer((file: TextFile) => new Markdown(file, 0));

function workingFolderAt({ file, span }: WrittenPath): string | undefined {
  const start = isMarkdown(file.path) ? markdownOf(file).startOfCommands(span.start) : 0;
  return start === undefined ? undefined : shellPlaceOf(file.text, start, span).workingFolder;
}

/** In a marketplace, the paths of a plugin's parts start at its `source`. */
function pluginSourceAt({ file, span }: WrittenPath): string | undefined {
  if (basename(file.path) !== 'marketplace.json') return undefined;
  const [plugins, index, key] = getLocation(file.text, span.start).path;
  const tree = plugins === 'plugins' && key !== 'source' ? parseTree(file.text) : undefined;
  const source: unknown = tree && findNodeAtLocation(tree, ['plugins', index!, 'source'])?.value;
  return typeof source === 'string' ? join(file.path, '../..', source) : undefined;
}

function byWhereItLeads(written: WrittenPath, context: PathContext): NewPath | undefined {
  const { file, path } = written;
  const { move, origins, place, realPath } = context;
  const { variable, starts } = startsOf(path, file, origins);
  const rest = path.slice(variable.length);
  const isAnchored = variable !== '' || isAbsolute(path);
  const cd = isAnchored ? undefined : workingFolderAt(written);
  if (cd !== undefined) {
    const ofCd = startsOf(`${cd}/`, file, origins);
    starts.unshift(...ofCd.starts.map((start) => join(start, cd.slice(ofCd.variable.length))));
  }
  const source = isAnchored ? undefined : pluginSourceAt(written);
  if (source) starts.unshift(source);
  // The first that is there is the one that is meant.
  const start = starts.find((each) => realPath(join(each, rest)));
  if (start === undefined || realPath(join(start, rest)) !== realPath(move.from)) return undefined;

  const startAfter = start === dirname(file.path) && !isAnchored ? dirname(place(file.path)) : place(start);
  const kept = withNewEnd(path, move);
  const isThroughLink = join(start, rest) !== move.from;
  const doubt = isAnchored ? undefined : doubtOfRelative(written, start, context);
  if (kept && (isThroughLink || join(startAfter, kept.slice(variable.length)) === move.to))
    return { path: kept, doubt };
  const way = start ? relative(startAfter, move.to) : move.to;
  return { path: variable + (rest.startsWith('./') && !way.startsWith('..') ? './' : '') + way, doubt };
}

/** A path is sure by spelling its way into the skill. Within the skill, it is not known where it starts. */
function doubtOfRelative(
  { file, path, span }: WrittenPath,
  start: string,
  { skill }: PathContext,
): Doubt | undefined {
  const climbs = path.startsWith('../');
  const isWithinSkill = skill !== undefined && isInside(start, skill.from);
  if (isScript(file.path) && (climbs || isWithinSkill)) return 'in-script';
  // In a program, `skills/search` may as well be a route.
  const namesFile =
    /^(?:\.|.*\.\w+$)/.test(path) || /^[/\\][\w/\\-]+\.\w/.test(file.text.slice(span.end, span.end + NEARBY));
  if (isScript(file.path) && !/\.(?:ba|z)?sh$/.test(file.path) && !namesFile) return 'in-script';
  if (!path.includes('/') && !/^\/\w/.test(file.text.slice(span.end, span.end + 2))) return 'bare-name';
  return isWithinSkill && !climbs ? 'users-own' : undefined;
}

/** Skills that lie side by side are installed side by side, wherever that is. */
function asInstalled(
  { path }: WrittenPath,
  { move, skill, origins, realPath }: PathContext,
): NewPath | undefined {
  if (!skill || !isInside(move.to, skill.to)) return undefined;
  const end = relative(dirname(skill.from), move.from);
  const lead = path.slice(0, -end.length);
  if (!path.endsWith(`/${end}`) || !leadsToSkill(lead, skill.from)) return undefined;
  const sibling = origins.skill && join(origins.skill, '..', basename(skill.from));
  const after = lead + relative(dirname(skill.to), move.to);
  if (sibling === skill.from) return { path: after };
  return sibling && realPath(sibling) ? { path } : { path: after, doubt: 'longer-path' };
}

/** The path ends like the one that moves, but it is not known where it starts. */
function byItsEnd(
  written: WrittenPath,
  { move, skill, origins, realPath }: PathContext,
): NewPath | undefined {
  const { file, span, path } = written;
  if (!skill) return undefined;
  const name = basename(move.from);
  const endsIn = (end: string): boolean => `/${path}`.endsWith(`/${end}`);
  const after = withNewEnd(path, move) ?? path.slice(0, -name.length) + basename(move.to);
  if (skill.from === move.from) {
    const isAmongSkills = endsIn(`skills/${name}`) || endsIn(`${basename(dirname(move.from))}/${name}`);
    const isSkill = isAmongSkills || file.text.startsWith('/SKILL.md', span.end);
    return isSkill ? { path: after, doubt: 'longer-path' } : undefined;
  }
  const inSkill = relative(skill.from, move.from);
  if (origins.skill === skill.from) {
    if (!isScript(file.path))
      return endsIn(inSkill) && path !== name ? { path: after, doubt: 'longer-path' } : undefined;
    // A script often builds a path from its own place and a name.
    return endsIn(inSkill) || isBuiltFromName(written) ? { path: after, doubt: 'in-script' } : undefined;
  }
  const { variable, starts } = startsOf(path, file, origins);
  // It leads to another file.
  if (starts.some((start) => realPath(join(start, path.slice(variable.length))))) return undefined;
  const line = file.lines.spanOfLineAt(span.start);
  const nearby = file.text.slice(
    Math.max(line.start, span.start - NEARBY),
    Math.min(line.end, span.end + NEARBY),
  );
  return endsIn(inSkill) && nearby.includes(basename(skill.from))
    ? { path: after, doubt: 'longer-path' }
    : undefined;
}

/** The path with the part that the move changes replaced, if it spells all of that part. */
function withNewEnd(path: string, { from, to }: Move): string | undefined {
  const shared = startOfDifference(from, to);
  const end = from.slice(shared);
  return `/${path}`.endsWith(`/${end}`) ? path.slice(0, -end.length) + to.slice(shared) : undefined;
}

function doubtOfPlace(written: WrittenPath, { origins }: PathContext): Doubt | undefined {
  const { file, path } = written;
  const place = relative(origins.skill ?? origins.project ?? dirname(file.path), file.path);
  if (isSample(place) || isChangelog(place)) return 'sample';
  if (isInAnotherRepository(surroundingsOf(file.text, written.span))) return 'longer-path';
  return /^[/~$]/.test(path) || workingFolderAt(written) === undefined ? undefined : 'after-cd';
}
