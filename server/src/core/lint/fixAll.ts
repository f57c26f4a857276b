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

/**
 * Applies every safe fix, in memory, until none is left: one fix can uncover the next.
 * `isWanted` narrows it, as when an editor fixes one file.
 */
export function fixAll(
  context: RuleContext,
  isWanted: (finding: Finding) => boolean = () => true,
): FixAllResult {
  const originals = new Map<string, TextFile>();
  const fixed = new Map<string, TextFile>();
  let { skill } = context;
  let fixedCount = 0;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const { operations, count } = compatibleSafeFixes(lint({ ...context, skill }).filter(isWanted));
    if (count === 0) break;
    fixedCount += count;
    for (const operation of operations) {
      const { path } = operation.file;
      if (!originals.has(path)) originals.set(path, operation.file);
      fixed.set(path, new TextFile(path, storedAfter(operation)));
    }
    skill = new Skill(overlaid(context.skill.files.folder, fixed));
  }
  return { change: [...originals].map(([path, file]) => difference(file, fixed.get(path)!)), fixedCount };
}

type TextOperation = Extract<Operation, { file: TextFile }>;

/** One operation per file. A fix that collides with an earlier one waits for the next pass. */
function compatibleSafeFixes(findings: readonly Finding[]): { operations: TextOperation[]; count: number } {
  const byPath = new Map<string, TextOperation>();
  let count = 0;
  for (const finding of findings) {
    const change = finding.safeFix?.change();
    const merged = change?.map((operation) =>
      'file' in operation ? merge(byPath.get(operation.file.path), operation) : undefined,
    );
    if (!merged?.every((operation) => operation !== undefined)) continue;
    for (const operation of merged) byPath.set(operation.file.path, operation);
    count++;
  }
  return { operations: [...byPath.values()], count };
}

function merge(earlier: TextOperation | undefined, next: TextOperation): TextOperation | undefined {
  if (!earlier) return next;
  if (earlier.kind !== 'edit' || next.kind !== 'edit') return undefined;
  const collides = next.edits.some((edit) => earlier.edits.some(({ span }) => overlaps(span, edit.span)));
  return collides ? undefined : { ...earlier, edits: [...earlier.edits, ...next.edits] };
}

function overlaid(folder: SkillFolder, fixed: ReadonlyMap<string, TextFile>): SkillFolder {
  const { root, mainName, listing, pluginRoot } = folder;
  return {
    root,
    mainName,
    listing,
    pluginRoot,
    stat: (path) => folder.stat(path),
    read: (path) => fixed.get(`${root}/${path}`) ?? folder.read(path),
  };
}

function difference(file: TextFile, after: TextFile): Operation {
  if (file.hasBom !== after.hasBom || file.eol !== after.eol)
    return { kind: 'recode', file, stored: after.stored };
  return { kind: 'edit', file, edits: [changedLines(file, after)] };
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
