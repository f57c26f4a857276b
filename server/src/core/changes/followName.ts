// A skill is also started, allowed and switched off by its name.
import { escapeRegExp } from '../parse/pathTokens';
import { isChangelog, isMarkdown, isScript } from '../skill/fileKinds';
import { spanAt } from '../text/span';
import type { TextFile } from '../text/textFile';
import type { GradedEdit } from './gradedEdits';

export interface NewName {
  readonly from: string;
  readonly to: string;
  /** True when another skill of the project has the old name too. */
  readonly isShared: boolean;
}

const AS_COMMAND = /(?:^|[\s`"'(*|[：，（])(?:\/(?:[\w-]+:)?|\$)$/;
const IN_A_LIST_OF_SKILLS = /(?:^|\n)\s*["']?\w*[sS]kills?\w*["']? *[:=][^\n]*(?:\n\s*- [^\n]*)*$/;

/** The uses of a skill's name in a file. In the skill's own sidecar, `$name` can only mean the skill. */
export function followName(
  file: TextFile,
  { from, to, isShared }: NewName,
  isOwnSidecar: boolean,
): GradedEdit[] {
  const { text, path } = file;
  const word = new RegExp(String.raw`(?<![\w.@-])${escapeRegExp(from)}(?![\w/\\-]|\.\w)`, 'g');
  return [...text.matchAll(word)].flatMap(({ index }): GradedEdit | [] => {
    const edit = { span: spanAt(index, from.length), text: to };
    const before = text.slice(Math.max(0, index - 200), index);
    const after = text.slice(edit.span.end, edit.span.end + 20);
    const isRule = before.endsWith('Skill(') && /^(?:[ :]?\*)?\)/.test(after);
    if (isOwnSidecar && before.endsWith('$')) return edit;
    if (isRule && !isShared && !isChangelog(path)) return edit;
    return isRule || mayNameSkill(file, from, before, after) ? { ...edit, doubt: 'skill-name' } : [];
  });
}

function mayNameSkill({ path }: TextFile, name: string, before: string, after: string): boolean {
  if (isChangelog(path)) return false;
  // With a hyphen it is hardly a word of the language.
  if (name.includes('-') && !/[/\\]$/.test(before)) return true;
  if (AS_COMMAND.test(before)) return !(isScript(path) && before.endsWith('$'));
  if (/Skill\([^()]*$/.test(before) || /^[`*"']* ?(?:skill\b|技能)/i.test(after)) return true;
  if (isScript(path) || /[/\\]$/.test(before)) return false;
  if (/(?:\bskill|技能) ?[`*"']+$|[\w-]{3}:$/i.test(before) || IN_A_LIST_OF_SKILLS.test(before)) return true;
  const isQuoted = /["']$/.test(before) && /^["']/.test(after);
  return isMarkdown(path)
    ? before.endsWith('`') && after.startsWith('`')
    : isQuoted && /skill/i.test(path + before);
}
