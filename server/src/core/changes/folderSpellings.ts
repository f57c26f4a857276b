import { basename, dirname, join } from 'pathe';
import { escapeRegExp } from '../parse/pathTokens';
import type { Skill } from '../skill/skill';
import type { TextEdit } from '../text/edit';
import { spanAt } from '../text/span';
import type { TextFile } from '../text/textFile';
import type { Move } from './relocation';

const MAX_LEAD = 300;

/**
 * Renames a skill's folder wherever a file of `skill` spells it in a path: `../pdf/` or `~/.claude/skills/pdf`.
 * Such paths lead anywhere and end in anything, so most are not among the mentions.
 */
export function folderSpellingEdits(skill: Skill, file: TextFile, { from, to }: Move): TextEdit[] {
  const name = basename(from);
  const spelt = new RegExp(String.raw`(?<=[/\\])${escapeRegExp(name)}(?![\p{L}\p{N}_-]|\.\w)`, 'gu');
  return [...file.text.matchAll(spelt)].flatMap(({ index }) => {
    const words = file.text.slice(Math.max(0, index - MAX_LEAD), index).split(/[\s"'`()[\]=,;|]|[^\0-\x7f]/);
    const lead = words.at(-1)!.replace(/\\+/g, '/');
    return leadsTo(from, lead, skill, file) ? [{ span: spanAt(index, name.length), text: basename(to) }] : [];
  });
}

/** Whether `lead`, followed by the folder's name, means the folder `root`. */
function leadsTo(root: string, lead: string, skill: Skill, file: TextFile): boolean {
  if (lead.includes('://')) return false;
  const name = basename(root);
  const climb = /(?:^|[/@*<>])(\.\.\/.*)/.exec(lead)?.[1];
  if (climb) return [dirname(file.path), skill.root].some((start) => join(start, climb, name) === root);
  if (!/(?:^|\W)skills\/$/.test(lead)) return false;
  // Skills that lie side by side are installed side by side, wherever that is.
  const sibling = join(skill.root, '..', name);
  if (sibling === root) return true;
  const place = lead.replace(/^(?:[@*<>]+|\.\/|\$\{?CLAUDE_PROJECT_DIR\}?\/|~\/|\$\{?HOME\}?\/)*\/?/, '/');
  return root.endsWith(place + name) && !skill.files.folder.stat(sibling);
}
