import { linkDestination } from '../changes/respell';
import type { SkillDocument } from '../skill/document';
import { isJunk } from '../skill/fileKinds';
import { resolvePath } from '../skill/resolve';
import type { Skill } from '../skill/skill';
import { baseNameOf, folderOf } from '../text/paths';
import type { Completion } from './suggestion';

const TYPED_PATH = /(\]\(<?)?([^\s`'"()[\]|=,;]*)$/;

/** Files, folders and anchors for the path that ends at the cursor. `before` is the line up to there. */
export function pathCompletions(
  skill: Skill,
  document: SkillDocument,
  offset: number,
  before: string,
  inLinks: boolean,
): Completion[] {
  const [whole, linkOpening, typed = ''] = TYPED_PATH.exec(before.slice(-300))!;
  if (linkOpening && !inLinks) return [];
  const resolve = (path: string): string | undefined => resolvePath(path, document.path, skill.files)?.target;
  const spanOf = (part: string): Completion['span'] => ({ start: offset - part.length, end: offset });

  const [path = '', fragment] = typed.split('#');
  if (fragment !== undefined) {
    const target = path ? resolve(path) : linkOpening && document.path;
    const anchors = target ? (skill.document(target)?.anchors ?? []) : [];
    return anchors.map(({ id }) => ({ label: id, kind: 'anchor', span: spanOf(fragment) }));
  }

  const cut = typed.lastIndexOf('/') + 1;
  const opensCodeSpan = before.endsWith(`\`${whole}`) && isInCodeSpan(before);
  // In prose, wait for a folder: otherwise every word would bring up the list.
  if (cut === 0 && !linkOpening && !opensCodeSpan) return [];
  const folder = cut > 0 ? resolve(typed.slice(0, cut)) : linkOpening ? folderOf(document.path) : '';
  const within = (paths: Iterable<string>): string[] =>
    [...paths]
      .filter((each) => folderOf(each) === folder && each !== document.path && !isJunk(each))
      .map(baseNameOf);
  const span = spanOf(typed.slice(cut));
  const spell = (name: string): string => (linkOpening === '](' ? linkDestination(name) : name);
  return [
    ...within(skill.files.listing.folders).map((name): Completion => ({
      label: `${name}/`,
      kind: 'folder',
      span,
      text: `${spell(name)}/`,
      leadsOn: true,
    })),
    ...within(skill.files.all).map((name): Completion => ({
      label: name,
      kind: 'file',
      span,
      text: spell(name),
    })),
  ];
}

/** After a lone backtick that nothing has closed. A longer run is a fence, or on its way to being one. */
function isInCodeSpan(before: string): boolean {
  let opening: string | undefined;
  for (const [run] of before.matchAll(/`+/g)) opening = run === opening ? undefined : (opening ?? run);
  return opening === '`';
}
