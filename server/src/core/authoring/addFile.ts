import * as l10n from '@vscode/l10n';
import { extname } from 'pathe';
import { plainTitle } from '../parse/anchors';
import { isMarkdown, isScript } from '../skill/fileKinds';
import { isSkillFileName } from '../skill/folder';
import type { Skill } from '../skill/skill';
import { insertAt, type TextEdit } from '../text/edit';
import { alternatives, collapseWhitespace, quoted } from '../text/wording';
import { edit, Refusal, type Change } from '../changes/change';
import { omissionLabel, reasonNotToPack } from '../skill/leaveOut';
import { linkDestination } from '../changes/respell';
import { titleOf } from './fillTemplate';

export type FileKind = 'reference' | 'script' | 'asset';

/** Each takes its first text from the script of the template `script-<id>`. The first extension is the default. */
export const SCRIPT_LANGUAGES = [
  { id: 'python', label: 'Python', extensions: ['.py'], interpreter: 'python3' },
  { id: 'bash', label: 'Bash', extensions: ['.sh', '.bash'], interpreter: 'bash' },
  { id: 'node', label: 'Node.js', extensions: ['.mjs', '.js', '.cjs'], interpreter: 'node' },
] as const;
export type ScriptLanguage = (typeof SCRIPT_LANGUAGES)[number];

export interface NewFile {
  readonly kind: FileKind;
  /** As typed; a missing extension is added. */
  readonly fileName: string;
  readonly language?: ScriptLanguage;
}

function withExtension({ kind, fileName, language }: NewFile): string {
  const name = fileName.trim().replace(new RegExp(`^${kind}s/`), '');
  if (!name || name.endsWith('.')) return name;
  if (language) return isScript(name) ? name : name + language.extensions[0];
  return kind === 'reference' && !/\.[a-z]\w*$/i.test(name) ? `${name}.md` : name;
}

function fileNameProblem(name: string, { kind, language }: NewFile): string | undefined {
  if (!name) return l10n.t('The file name is empty.');
  if (/[/\\]/.test(name)) return l10n.t('The file name has a slash, and bundled files stay one level deep.');
  if (/^\.|\.$/.test(name)) return l10n.t('The file name starts or ends with a dot.');
  if (/[<>:"|?*\p{C}\p{Zl}\p{Zp}]/u.test(name) || /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i.test(name))
    return l10n.t('The file name would not work on every system.');
  if (new TextEncoder().encode(name).length > 255) return l10n.t('The file name is too long.');
  if (isSkillFileName(name)) return l10n.t('The file name would make a second skill inside this one.');
  if (kind === 'script' && /[^\p{L}\p{N}._-]/u.test(name))
    return l10n.t(
      'The file name goes into a command, so it may hold only letters, digits, dots, hyphens and underscores.',
    );
  if (language && !language.extensions.some((extension) => name.endsWith(extension)))
    return l10n.t('The file name ends in {extension}, and a {language} script ends in {extensions}.', {
      extension: extname(name),
      language: language.label,
      extensions: alternatives(language.extensions),
    });
  const reason = reasonNotToPack(name);
  return (
    reason &&
    l10n.t('The file name would be left out of a package ({reason}).', { reason: omissionLabel(reason) })
  );
}

/** The new file's path in the skill. Throws a Refusal if it cannot go there. */
export function pathForNewFile(skill: Skill, file: NewFile): string {
  const name = withExtension(file);
  const problem = fileNameProblem(name, file);
  if (problem) throw new Refusal(problem);
  if (skill.unreadable) throw new Refusal(skill.unreadable.explain(skill.main.path));
  const folder = `${file.kind}s`;
  if (skill.files.listing.links.has(folder) || skill.files.kindOf(folder) === 'file')
    throw new Refusal(
      l10n.t('{folder} is a link or a file in this skill, so nothing is added there.', {
        folder: quoted(folder),
      }),
    );
  const existing = skill.files.inOtherCase(`${folder}/${name}`);
  if (existing) throw new Refusal(l10n.t('{path} already exists.', { path: quoted(existing) }));
  return `${folder}/${name}`;
}

function titleOfFile(path: string): string {
  return titleOf(path.slice(path.indexOf('/') + 1, path.length - extname(path).length));
}

function asMarkdownText(text: string): string {
  return text.replace(/[\\`*_[\]&$!]/g, '\\$&');
}

/** What a new reference or asset starts with. */
export function firstTextOf(path: string): string {
  return isMarkdown(path) ? `# ${asMarkdownText(titleOfFile(path))}\n\n` : '';
}

/** A template's script as it must be to run at `path`. Whether `.js` is a module depends on where the skill is installed. */
export function firstScriptOf(path: string, template: string): string {
  const load = { '.cjs': 'require', '.js': 'process.getBuiltinModule' }[extname(path)];
  return load ? template.replace(/^import (.+) from (.+);$/gm, `const $1 = ${load}($2);`) : template;
}

/** The start of the sentence that mentions a file. The author finishes it. */
export function sentenceStart({ kind, language }: NewFile, path: string): string {
  if (language) return `Run \`${language.interpreter} ${path}\` when`;
  const link = `[${asMarkdownText(titleOfFile(path))}](${linkDestination(path).replace(/[&$`]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)})`;
  return `${kind === 'reference' ? 'Read' : 'Use'} ${link} when`;
}

export function isMentioned({ main }: Skill, path: string): boolean {
  return main.mentions.some(({ target }) => target === path);
}

/** Adds a list item at the end of the section named after the file's folder, which is made if need be. */
export function mentionFile(skill: Skill, file: NewFile, path: string, when: string): Change {
  if (isMentioned(skill, path)) return [];
  const ending = collapseWhitespace(when).replace(/^when\b ?/i, '');
  if (!ending) throw new Refusal(l10n.t('Say when the agent should turn to the file.'));
  const sentence = `${sentenceStart(file, path)} ${ending}${/[.!?。]$/.test(ending) ? '' : '.'}`;
  return [edit(skill.main.file, itemUnder(skill, titleOf(`${file.kind}s`), sentence))];
}

function itemUnder({ main: { file, markdown } }: Skill, title: string, sentence: string): TextEdit {
  const headings = markdown.headings.filter(({ isTopLevel }) => isTopLevel);
  const index = headings.findIndex(
    (heading) => plainTitle(heading.title).toLowerCase() === title.toLowerCase(),
  );
  const limit = (index < 0 ? undefined : headings[index + 1]?.span.start) ?? file.text.length;
  // After the last line of text, so that its trailing spaces stay with it.
  const textEnd = file.text.slice(0, limit).trimEnd().length;
  const { end } = file.lines.spanOfLineAt(textEnd);
  const after = end === file.text.length ? '\n' : '';
  if (index < 0) return insertAt(end, `\n\n## ${title}\n\n- ${sentence}${after}`);
  const lastBlock = markdown.blocks.findLast(({ start }) => start < textEnd);
  const bullet = lastBlock && /^[-*+](?= )/.exec(file.slice(lastBlock))?.[0];
  return insertAt(end, `${bullet ? `\n${bullet}` : '\n\n-'} ${sentence}${after}`);
}
