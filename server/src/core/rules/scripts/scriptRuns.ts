import { languageOf, mayBeShell } from '../../parse/markdown';
import { isScript } from '../../skill/fileKinds';
import type { Mention } from '../../skill/mentions';
import type { Skill } from '../../skill/skill';
import { oncePer } from '../../text/oncePer';
import type { TextFile } from '../../text/textFile';

/** A bundled script that the skill tells the agent to run. */
export interface ScriptRun {
  readonly path: string;
  /** Absent when the script is not text. */
  readonly file?: TextFile;
  /** The first command that runs it by its path alone, with no interpreter before it. */
  readonly directly?: Mention;
}

const AFTER_INTERPRETER =
  /(?:^|[\s`(])(?:(?:ba|z)?sh|source|python[\d.]*|node|tsx|ts-node|bun|ruby|perl|php|Rscript|pwsh|powershell|(?:uv|deno|bun) run)(?: +-\S+)* +["']?$/;
const AT_COMMAND_START = /(?:^\s*(?:\$ )?|`|(?:&&|\|\||[;|]|\$\()\s*)(?:sudo +|[A-Z_]+=\S* +)*["']?$/;
const AFTER_RUN = /\b(?:run|execute|call)(?: the)?(?: script)?:? +`?$/i;

function howRun(mention: Mention): 'directly' | 'interpreted' | undefined {
  const {
    span,
    prefix,
    document: { file, markdown },
  } = mention;
  const lines = file.text.slice(Math.max(0, span.start - 200), span.start).split('\n');
  const before = lines.at(-1)!;
  if (AFTER_INTERPRETER.test(before)) return 'interpreted';
  const isToldToRun = AFTER_RUN.test(before);
  const after = file.text.slice(span.end, span.end + 40);
  const looksLikeCommand = prefix === './' || /^["']? +[^\s#(—–:|=→←]/.test(after.replace(/^ +- /, ''));
  if (AT_COMMAND_START.test(before) && !/\\\s*$/.test(lines.at(-2) ?? '') && mention.base !== 'name') {
    // A path alone in a code span or a plain block only names the file.
    const block = before.endsWith('`') ? undefined : markdown.codeBlockAt(span.start);
    const isCommand = block
      ? mayBeShell(block) && (languageOf(block) !== '' || prefix !== '')
      : before.endsWith('`') &&
        (after.startsWith('`')
          ? isToldToRun && prefix === './'
          : looksLikeCommand && (prefix !== '' || /\/.*\.sh$/.test(mention.target)));
    if (isCommand) return 'directly';
  }
  return isToldToRun ? 'interpreted' : undefined;
}

export const scriptRuns = oncePer((skill: Skill): ScriptRun[] => {
  const runs = new Map<string, ScriptRun>();
  for (const mention of skill.graph.mentions) {
    const { target: path, state } = mention;
    const how = state === 'file' && isScript(path) && !runs.get(path)?.directly ? howRun(mention) : undefined;
    if (how)
      runs.set(path, { path, file: skill.text(path), directly: how === 'directly' ? mention : undefined });
  }
  return [...runs.values()];
});

export function isShellScript({ path, file }: ScriptRun): boolean {
  return /\.(?:sh|bash|zsh)$/.test(path) || /^#!.*\b(?:ba|z|da)?sh\b/.test(file?.text.slice(0, 100) ?? '');
}
