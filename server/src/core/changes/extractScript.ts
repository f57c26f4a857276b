import * as l10n from '@vscode/l10n';
import type { Leaf } from '../parse/markdown';
import type { SkillDocument } from '../skill/document';
import { isHousekeeping, isSample } from '../skill/fileKinds';
import type { Skill } from '../skill/skill';
import { folderOf } from '../text/paths';
import { spanAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import type { Change, Fix } from './change';
import { titleAt } from './excerpt';
import { documentsNamedOnlyIn, freePath, listedInEnglish, stemFor, substitutionWarning } from './extraction';
import { requireFolder } from './moveFile';
import { needsModule } from './scripts/javascript';
import { identifiersIn, type ScriptLanguage } from './scripts/language';
import { bareCode, scriptLanguageOf, standsAlone } from './scripts/standsAlone';

/** One line is a command already. */
const MIN_LINES = 2;
/** The sentence before a block that lists alternatives, or what to avoid. */
const NOT_TO_RUN_IN_A_ROW =
  /(?:\b(?:(?:pick|choose|use) one|one of|either|alternatives?|never|avoid|do not|don't|bad|wrong)\b|任选|不要|禁止)[^.\n]*\s*$/i;

interface Fence {
  /** From the info string to the end of the last line of code. */
  readonly inside: Span;
  /** What starts each line, in a list or a quote. */
  readonly margin: string;
  readonly lines: readonly string[];
}

/** Undefined for a fence that is never closed, as its end is a guess. */
function readFence(file: TextFile, { span }: Leaf): Fence | undefined {
  const [opening = '', ...lines] = file
    .slice(span)
    .trimEnd()
    .split(/\r\n?|\n/);
  const [, lead = '', marks = ''] = /^([^`~]*)(`{3,}|~{3,})/.exec(opening) ?? [];
  const closing = lines.pop()?.replace(/^[\s>]*/, '') ?? '';
  if (!closing.startsWith(marks) || !/^(?:`+|~+)$/.test(closing)) return undefined;
  const margin = lead.replace(/[^>\t]/g, ' ');
  const marginPattern = new RegExp(`^${margin.replace(/[^>]/g, '[ \\t]?').replaceAll('>', ' *>')}`);
  const lastLine = file.lines.lineAt(span.start) + lines.length;
  return {
    inside: { start: span.start + lead.length + marks.length, end: file.lines.spanOf(lastLine).end },
    margin,
    lines: lines.map((line) => line.replace(marginPattern, '')),
  };
}

function scriptPath(skill: Skill, title: string, language: ScriptLanguage, code: string): string {
  const { extension } = language;
  const stem = stemFor(title, 'task');
  if (extension === 'py') {
    // A script named `json.py` would be imported in place of that module, by itself and by its neighbours.
    const module = stem.includes('-') ? stem.replaceAll('-', '_') : `run_${stem}`;
    return freePath(skill, 'scripts', module, extension, '_');
  }
  if (extension !== 'js' && extension !== 'ts') return freePath(skill, 'scripts', stem, extension);
  // What `.js` and `.ts` mean depends on whichever package.json lies above the installed skill.
  return freePath(skill, 'scripts', stem, `${needsModule(bareCode(language, code)) ? 'm' : 'c'}${extension}`);
}

/** A module at the top of the skill is found from there, and not from `scripts/`. */
function importsFromRoot({ files }: Skill, { extension }: ScriptLanguage, code: string): boolean {
  const modules =
    extension === 'py' ? identifiersIn(code, /^[ \t]*(?:from|import) ([\w, ]+?)(?:\.| import|$| as)/gm) : [];
  return modules.some((name) => files.kindOf(`${name}.py`) ?? files.kindOf(name));
}

/** Moves the fenced code at the selection to a new script, and leaves the command that runs it, if that does the same. */
export function extractScript(skill: Skill, document: SkillDocument, selection: Span): Fix | undefined {
  const { file, markdown } = document;
  const block = markdown.codeBlockAt(selection.start);
  if (!block || selection.end > block.span.end || isSample(document.path) || isHousekeeping(document.path))
    return undefined;
  const language = scriptLanguageOf(block);
  const fence = language && readFence(file, block);
  if (!fence || fence.lines.filter((line) => line.trim()).length < MIN_LINES) return undefined;
  if (NOT_TO_RUN_IN_A_ROW.test(file.text.slice(Math.max(0, block.span.start - 200), block.span.start)))
    return undefined;
  // Always LF: a shell takes a CR for part of the command.
  const content = `${fence.lines.join('\n')}\n`;
  if (!standsAlone(document, block, language, content) || importsFromRoot(skill, language, content))
    return undefined;
  const path = scriptPath(skill, titleAt(document, block.span.start), language, content);
  const isMain = document === skill.main;

  const change = (): Change => {
    requireFolder(skill, folderOf(path));
    const named = isMain ? documentsNamedOnlyIn(skill, fence.inside) : [];
    const newLine = file.eol + fence.margin;
    const lead = `bash${named.length > 0 ? `${newLine}# Uses ${listedInEnglish(named)}` : ''}${newLine}${language.interpreter} `;
    return [
      { kind: 'write', path: skill.pathOf(path), content },
      {
        kind: 'edit',
        file,
        edits: [{ span: fence.inside, text: lead + path }],
        selection: spanAt(fence.inside.start + lead.length + path.length),
      },
    ];
  };
  return {
    title: l10n.t('Extract code block to {path}', { path }),
    isSafe: false,
    warning: isMain ? substitutionWarning(skill, block.span) : undefined,
    change,
  };
}
