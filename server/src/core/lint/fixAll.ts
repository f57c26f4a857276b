import { storedAfter, type Change, type Operation } from '../changes/change';
import type { RuleContext } from '../rules/rule';
import type { SkillFolder } from '../skill/folder';
import { Skill } from '../skill/skill';
import type { TextEdit } from '../text/edit';
import { overlaps } from '../text/span';
import { TextFile } from '../text/textFile';
import { lint, type Finding } from './lint';

const MAX_PASSES = 10;

export interface FixAllResult {
  readonly change: Change;
  readonly fixedCount: number;
}

/** Applies every safe fix, in memory, until none is left: one fix can uncover the next. `isWanted` narrows it. */
export function fixAll(
  context: RuleContext,
  isWanted: (finding: Finding, change: Change) => boolean = () => true,
): FixAllResult {
  const originals = new Map<string, TextFile>();
  const fixed = new Map<string, TextFile>();
  const recoded = new Set<string>();
  let { skill } = context;
  let fixedCount = 0;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const changes = lint({ ...context, skill }).flatMap((finding) => {
      const change = finding.safeFix?.change();
      return change?.length && isWanted(finding, change) ? [change] : [];
    });
    const { operations, count } = compatible(changes);
    if (count === 0) break;
    fixedCount += count;
    for (const operation of operations) {
      const { path } = operation.file;
      if (!originals.has(path)) originals.set(path, operation.file);
      if (operation.kind === 'recode') recoded.add(path);
      fixed.set(path, new TextFile(path, storedAfter(operation)));
    }
    skill = new Skill(overlaid(context.skill, fixed));
  }
  const change = [...originals].map(([path, file]): Operation => {
    const after = fixed.get(path)!;
    return recoded.has(path)
      ? { kind: 'recode', file, stored: after.stored }
      : { kind: 'edit', file, edits: [changedLines(file, after)] };
  });
  return { change, fixedCount };
}

/**
 * The safe fixes that an editor may make while it saves `path`: edits to that buffer and nothing else.
 * A fix that also needs another file, or the file's bytes on disk, is left whole.
 */
export function fixOnSave(context: RuleContext, path: string): Change {
  const editsBuffer = (operation: Operation): boolean =>
    operation.kind === 'edit' && operation.file.path === path;
  return fixAll(context, (_finding, change) => change.every(editsBuffer)).change;
}

type TextOperation = Extract<Operation, { file: TextFile }>;

/** One operation per file. A fix that collides with an earlier one waits for the next pass. */
function compatible(changes: readonly Change[]): { operations: TextOperation[]; count: number } {
  const byPath = new Map<string, TextOperation>();
  let count = 0;
  for (const change of changes) {
    const merged = change.map((operation) =>
      'file' in operation ? merge(byPath.get(operation.file.path), operation) : undefined,
    );
    if (!merged.every((operation) => operation !== undefined)) continue;
    for (const operation of merged) byPath.set(operation.file.path, operation);
    count++;
  }
  return { operations: [...byPath.values()], count };
}

function merge(earlier: TextOperation | undefined, next: TextOperation): TextOperation | undefined {
  if (!earlier) return next;
  if (earlier.kind !== 'edit' || next.kind !== 'edit') return undefined;
  const collides = anyOverlap(earlier.edits, next.edits);
  return collides ? undefined : { ...earlier, edits: [...earlier.edits, ...next.edits] };
}

/** Whether an edit of one list touches an edit of the other. A fix can have as many edits as a file has mentions. */
function anyOverlap(some: readonly TextEdit[], others: readonly TextEdit[]): boolean {
  const byStart = (a: TextEdit, b: TextEdit): number => a.span.start - b.span.start;
  const left = some.toSorted(byStart);
  const right = others.toSorted(byStart);
  for (let l = 0, r = 0; l < left.length && r < right.length;) {
    if (overlaps(left[l]!.span, right[r]!.span)) return true;
    if (left[l]!.span.end < right[r]!.span.start) l++;
    else r++;
  }
  return false;
}

function overlaid(skill: Skill, fixed: ReadonlyMap<string, TextFile>): SkillFolder {
  const { folder } = skill.files;
  const { root, mainName, listing, pluginRoot } = folder;
  return {
    root,
    mainName,
    listing,
    pluginRoot,
    stat: (path) => folder.stat(path),
    read: (path) => fixed.get(`${root}/${path}`) ?? skill.read(path),
  };
}

/** From the first changed line to the last, so that an editor keeps the cursor and folds elsewhere. */
function changedLines(file: TextFile, after: TextFile): TextEdit {
  const [old, next] = [file.text, after.text];
  let start = 0;
  while (start < old.length && old[start] === next[start]) start++;
  start = file.lines.spanOfLineAt(start).start;
  let tail = 0;
  while (tail < Math.min(old.length, next.length) - start && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  const end = file.lines.startOf(file.lines.lineAt(old.length - tail) + 1);
  return { span: { start, end }, text: next.slice(start, next.length - (old.length - end)) };
}
