// What a script, page or style sheet loads by a path from its own place.
import { join, relative } from 'pathe';
import { escapeRegExp } from '../parse/pathTokens';
import { isScript } from '../skill/fileKinds';
import type { Skill } from '../skill/skill';
import { folderOf } from '../text/paths';
import { itemAt, spanAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import type { GradedEdit } from './gradedEdits';
import type { Move, Relocation } from './relocation';
import { linkDestination } from './respell';

/** An import of a bundled file or package. Paths are from the skill's root. */
interface Import {
  readonly span: Span;
  readonly target: string;
  /** The folder that it is counted from; absent for the script's own. */
  readonly start?: string;
}

const JAVASCRIPT = /\.[cm]?[jt]s$/;
const PATH_IMPORTS: readonly (readonly [files: RegExp, paths: RegExp])[] = [
  [JAVASCRIPT, /(?<=(?:\bfrom|\bimport|\b(?:import|require) ?\()\s{0,9}["'])\.\.?\/[^"'\n]*/g],
  [/\.rb$/, /(?<=\brequire_relative[ (]["'])[^"'\n#]+/g],
  [
    /\.(?:html?|css|svg)$/,
    /(?<=\b(?:src|href|poster|data)=["']|\burl\(["']?|@import ["'])[^"'()<>:?#\s/][^"'()<>:?#\n]*/g,
  ],
];
const PATH_ENDINGS = ['', '.js', '.mjs', '.cjs', '.ts', '.json', '.rb'];
const MODULE_IMPORT = /^[ \t]*(?:from +([.\w]+) +import +\(?([\w, ]*)|import +([\w., ]+))/gm;

function pathImports(skill: Skill, path: string, { text }: TextFile): Import[] {
  const pattern = PATH_IMPORTS.find(([files]) => files.test(path))?.[1];
  return [...(pattern ? text.matchAll(pattern) : [])].flatMap(({ index, 0: written }) => {
    const stem = join(folderOf(path), written.replaceAll('%20', ' '));
    const candidates = [...PATH_ENDINGS.map((ending) => stem + ending), stem.replace(/js$/, 'ts')];
    const target = candidates.find((each) => skill.stat(each));
    return target ? { span: spanAt(index, written.length), target } : [];
  });
}

/** Python names what it imports without a path, so no edit can follow a move. */
export function moduleImports({ files }: Skill, path: string, { text }: TextFile): Import[] {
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
export function newWayTo(
  { target, start }: Omit<Import, 'span'>,
  path: string,
  relocation: Relocation,
): string | undefined {
  const way = (from: string, to: string): string => relative(join('/a/b/c/d', from), join('/a/b/c/d', to));
  const startAfter = start === undefined ? folderOf(relocation.pathAfter(path)) : relocation.pathAfter(start);
  const after = way(startAfter, relocation.pathAfter(target));
  return after === way(start ?? folderOf(path), target) ? undefined : after;
}

/** These are paths from the file itself, so they are sure, unless they stand in code that a script only writes out. */
export function followImports(path: string, file: TextFile, relocation: Relocation): GradedEdit[] {
  const isJavaScript = JAVASCRIPT.test(path);
  const strings = isJavaScript ? stringsIn(file.text) : [];
  return pathImports(relocation.skill, path, file).map((each): GradedEdit => {
    const { span } = each;
    const written = file.slice(span);
    const way = newWayTo(each, path, relocation);
    if (way === undefined) return { span, text: written };
    const extension = /\.\w+$/;
    const isWhole = extension.exec(written)?.[0] === extension.exec(each.target)?.[0];
    const bare = isWhole ? way : way.replace(extension, /\.[cm]?js$/.exec(written)?.[0] ?? '');
    const hasDot = !bare.startsWith('../') && (isJavaScript || written.startsWith('./'));
    const text = (hasDot ? './' : '') + (isScript(path) ? bare : linkDestination(bare));
    const isWrittenOut = isJavaScript && itemAt(strings, span.start)?.span.start !== span.start - 1;
    return isWrittenOut ? { span, text, doubt: 'sample' } : { span, text };
  });
}

/** Comments are matched too, so that a quote in one opens no string. */
function stringsIn(code: string): { span: Span }[] {
  const tokens = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\[^]|[^`\\])*`?/g;
  return [...code.matchAll(tokens)].map(({ index, 0: token }) => ({ span: spanAt(index, token.length) }));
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
