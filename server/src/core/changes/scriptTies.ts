// A script depends on where it lies: by what it imports, and by the paths that it builds from its own place.
import * as l10n from '@vscode/l10n';
import { dirname, join, relative } from 'pathe';
import { escapeRegExp } from '../parse/pathTokens';
import { isScript } from '../skill/fileKinds';
import type { Skill } from '../skill/skill';
import { folderOf } from '../text/paths';
import { spanAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import { listed, quoted } from '../text/wording';
import type { GradedEdit } from './gradedEdits';
import type { Move, Relocation } from './relocation';

/** An import of a bundled file or package. Paths are from the skill's root. */
interface Import {
  readonly span: Span;
  readonly target: string;
  /** The folder that it is counted from; absent for the script's own. */
  readonly start?: string;
}

const PATH_IMPORT = /(?<=(?:\bfrom|\bimport|\b(?:import|require) ?\()\s{0,9}["'])\.\.?\/[^"'\n]*/g;
const PATH_ENDINGS = ['', '.js', '.mjs', '.cjs', '.ts', '.json'];
const MODULE_IMPORT = /^[ \t]*(?:from +([.\w]+) +import +\(?([\w, ]*)|import +([\w., ]+))/gm;
const OWN_PLACE =
  /__file__|__dirname|__dir__|__DIR__|import\.meta\.(?:url|dirname)|BASH_SOURCE|dirname +(?:-- )?"?\$\{?0|\$\{0%|\$PSScriptRoot|require_relative|FindBin/;

function pathImports(skill: Skill, path: string, { text }: TextFile): Import[] {
  if (!/\.[cm]?[jt]s$/.test(path)) return [];
  return [...text.matchAll(PATH_IMPORT)].flatMap(({ index, 0: written }) => {
    const stem = join(folderOf(path), written);
    const candidates = [...PATH_ENDINGS.map((ending) => stem + ending), stem.replace(/js$/, 'ts')];
    const target = candidates.find((each) => skill.stat(each));
    return target ? { span: spanAt(index, written.length), target } : [];
  });
}

function moduleImports({ files }: Skill, path: string, { text }: TextFile): Import[] {
  if (!path.endsWith('.py')) return [];
  const folder = folderOf(path);
  return [...text.matchAll(MODULE_IMPORT)].flatMap(
    ({ index, 0: line, 1: from, 2: names = '', 3: plain = '' }) => {
      const firstWords = (list: string): string[] =>
        list.split(',').flatMap((each) => /[\w.]+/.exec(each)?.[0] ?? []);
      const modules = from
        ? [from, ...firstWords(names).map((name) => from.replace(/(?<=\w)$/, '.') + name)]
        : firstWords(plain);
      return modules.flatMap((module) => {
        const dots = /^\.*/.exec(module)![0].length;
        const stem = '../'.repeat(Math.max(0, dots - 1)) + module.slice(dots).replaceAll('.', '/');
        // A script that is run as a module, or that extends its path, also imports from the folders above it.
        const starts = dots > 0 ? [undefined] : [undefined, folderOf(folder), ''];
        const found = starts.flatMap((start) =>
          [`${stem}.py`, stem]
            .map((each) => join(start ?? folder, each))
            .filter((target) => target !== path && target !== folder && files.kindOf(target))
            .map((target) => ({ span: spanAt(index, line.length), target, start })),
        );
        return found.slice(0, 1);
      });
    },
  );
}

/** The way from where an import starts to what it imports, afterwards. Undefined if that stays the same. */
function newWayTo({ target, start }: Import, path: string, relocation: Relocation): string | undefined {
  const way = (from: string, to: string): string => relative(join('/a/b/c/d', from), join('/a/b/c/d', to));
  const startAfter = start === undefined ? folderOf(relocation.pathAfter(path)) : relocation.pathAfter(start);
  const after = way(startAfter, relocation.pathAfter(target));
  return after === way(start ?? folderOf(path), target) ? undefined : after;
}

/** JavaScript's imports are paths from the script itself, so they are sure. */
export function followImports(path: string, file: TextFile, relocation: Relocation): GradedEdit[] {
  return pathImports(relocation.skill, path, file).map((each) => {
    const written = file.slice(each.span);
    const way = newWayTo(each, path, relocation);
    if (way === undefined) return { span: each.span, text: written };
    const extension = /\.\w+$/;
    const isWhole = extension.exec(written)?.[0] === extension.exec(each.target)?.[0];
    const text = isWhole ? way : way.replace(extension, /\.[cm]?js$/.exec(written)?.[0] ?? '');
    return { span: each.span, text: text.startsWith('../') ? text : `./${text}` };
  });
}

/** `python -m scripts.run` spells a path with dots. */
export function followModuleRuns({ text }: TextFile, root: string, { from, to }: Move): GradedEdit[] {
  const [before, after] = [from, to].map((path) =>
    relative(root, path).replace(/\.py$/, '').replaceAll('/', '.'),
  );
  const run = new RegExp(String.raw`(?<=\s-m )${escapeRegExp(before!)}(?![\w-])`, 'g');
  if (before === '') return [];
  return [...text.matchAll(run)].map(({ index }) => ({
    span: spanAt(index, before!.length),
    text: after!,
    doubt: 'bare-name',
  }));
}

/** What a move breaks in a skill's scripts that no edit mends, as sentences. */
export function brokenTies(relocation: Relocation): string[] {
  const { skill } = relocation;
  const paths = [...skill.files.all];
  if (paths.every((path) => relocation.pathAfter(path) === path)) return [];
  return paths.flatMap((path) => {
    const file = isScript(path) ? skill.text(path) : undefined;
    if (!file) return [];
    const broken = moduleImports(skill, path, file).filter(
      (each) => newWayTo(each, path, relocation) !== undefined,
    );
    const targets = [...new Set(broken.map(({ target }) => quoted(target)))];
    if (targets.length > 0)
      return l10n.t('{path} imports {targets}, and that import will fail after the move.', {
        path: quoted(path),
        targets: listed(targets),
      });
    return OWN_PLACE.test(file.text) && changesSurroundings(path, relocation)
      ? l10n.t('{path} finds other files from its own folder, and may miss them from the new one.', {
          path: quoted(path),
        })
      : [];
  });
}

/** False when a script stays in its folder, or when that folder only gets another name. */
function changesSurroundings(path: string, relocation: Relocation): boolean {
  const folder = dirname(relocation.pathAfter(path));
  const depthOf = (each: string): number => each.split('/').length;
  return (
    folder !== (relocation.pathAfter(folderOf(path)) || '.') ||
    depthOf(relocation.pathAfter(path)) !== depthOf(path)
  );
}
