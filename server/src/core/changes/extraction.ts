// What moving text to a reference and moving code to a script have in common.
import * as l10n from '@vscode/l10n';
import { escapeRegExp } from '../parse/pathTokens';
import { isMarkdown } from '../skill/fileKinds';
import type { Mention } from '../skill/mentions';
import { toValidName } from '../skill/name';
import { matchPattern } from '../skill/resolve';
import type { Skill } from '../skill/skill';
import { argumentVariables, loadTimeCommands, pathVariables } from '../skill/substitutions';
import { oncePer } from '../text/oncePer';
import { baseNameOf, folderOf } from '../text/paths';
import { spanAt, type Span } from '../text/span';
import { listedUpTo } from '../text/listedUpTo';
import { quoted } from '../text/wording';

const MAX_STEM_LENGTH = 40;
const SUBSTITUTIONS_NAMED = 3;
/** Names that agents or Windows give a meaning to. */
const RESERVED = /^(?:skill|agents|claude|gemini|readme|con|prn|aux|nul|com\d|lpt\d)$/;

export function holds(outer: Span, { start }: Span): boolean {
  return outer.start <= start && start < outer.end;
}

/** For text that is written into a skill, which does not follow the editor's language. */
export function listedInEnglish(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

/** A file name, without extension, for text with this title. */
export function stemFor(title: string, fallback: string): string {
  const name = Array.from(toValidName(title));
  const cut = name.slice(0, MAX_STEM_LENGTH).join('');
  const stem = (name.length > MAX_STEM_LENGTH ? cut.replace(/-[^-]*$/, '') : cut) || fallback;
  return RESERVED.test(stem) ? `${stem}-notes` : stem;
}

/** A new file with a name that is in use would take over the paths that mean another, or the user's own. */
const namesInUse = oncePer(
  ({ files, graph }: Skill) =>
    new Set(
      [...files.all, ...files.listing.folders, ...graph.mentions.map(({ target }) => target)].map((path) =>
        baseNameOf(path).normalize().toLowerCase(),
      ),
    ),
);

/** A path in `folder` that overwrites nothing. */
export function freePath(
  skill: Skill,
  folder: string,
  stem: string,
  extension: string,
  joiner = '-',
): string {
  const spelt = skill.files.inOtherCase(folder) ?? folder;
  for (let number = 1; ; number++) {
    const name = `${stem}${number > 1 ? joiner + number : ''}.${extension}`;
    const path = `${spelt}/${name}`;
    if (!namesInUse(skill).has(name) && !skill.stat(path)) return path;
  }
}

const substitutionsOf = oncePer(({ main, frontmatter }: Skill): Span[] => {
  const declared = frontmatter.entry('arguments')?.value;
  const names = [declared, ...(declared?.items ?? [])].flatMap((value) => value?.text.match(/[\w-]+/g) ?? []);
  const named = new RegExp(String.raw`\$(?<!\\\$)(?:${names.map(escapeRegExp).join('|')})(?!\w)`, 'g');
  return [
    ...argumentVariables(main),
    ...(names.length > 0 ? main.file.text.matchAll(named) : []),
    ...pathVariables(main),
    ...loadTimeCommands(main).map(({ span }) => span),
  ].map((each) => ('index' in each ? spanAt(each.index, each[0].length) : each));
});

/** What stops working when this part of SKILL.md moves to another file, if anything does. */
export function substitutionWarning(skill: Skill, span: Span): string | undefined {
  const inside = substitutionsOf(skill).filter((each) => holds(span, each));
  const texts = [...new Set(inside.map((each) => quoted(skill.main.file.slice(each).trim(), 40)))];
  if (texts.length === 0) return undefined;
  const names = listedUpTo(SUBSTITUTIONS_NAMED, texts);
  return texts.length === 1
    ? l10n.t('Agents fill in {names} only in SKILL.md. In another file it stays as written.', { names })
    : l10n.t('Agents fill in {names} only in SKILL.md. In another file they stay as written.', { names });
}

function leadsToDocuments({ state, target }: Mention, { files, main }: Skill): boolean {
  if (state === 'file' || state === 'wrong-case') return isMarkdown(target) && target !== main.path;
  if (state === 'folder') return files.under(target).some(isMarkdown);
  return state === 'pattern' && matchPattern(target, files).some(isMarkdown);
}

/** The documents that SKILL.md names only inside `span`, as paths. It must go on naming them, or they form a chain. */
export function documentsNamedOnlyIn(skill: Skill, span: Span): string[] {
  const { mentions } = skill.main;
  const kept = new Set(mentions.filter((each) => !holds(span, each.span)).map(({ target }) => target));
  const paths: string[] = [];
  for (const mention of mentions) {
    const { state, target, base } = mention;
    if (kept.has(target)) continue;
    kept.add(target);
    const isCovered = folderOf(target) !== '' && kept.has(folderOf(target));
    if (isCovered || !leadsToDocuments(mention, skill)) continue;
    paths.push(state === 'folder' ? `${target}/` : base === 'name' ? baseNameOf(target) : target);
  }
  return paths;
}
