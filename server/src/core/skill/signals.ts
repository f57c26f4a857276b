// What the words around a path say about it. They are asked only after its structure.
import type { Span } from '../text/span';
import type { Doubt } from './doubt';

/** The text of the paragraph on each side of a path, on one line. */
export interface Surroundings {
  readonly before: string;
  readonly after: string;
}

/** A file that is there as written is more often meant than one that is misspelt, and that than one that is absent. */
export type Match = 'exact' | 'misspelt' | 'missing';

interface Signal {
  readonly doubt: Doubt;
  /** The best match against which these words still count. */
  readonly upTo: Match;
  holds(around: Surroundings, skillName: string): boolean;
}

const MATCHES: readonly Match[] = ['missing', 'misspelt', 'exact'];

const before =
  (pattern: RegExp) =>
  (around: Surroundings): boolean =>
    pattern.test(around.before);

/** The first that holds decides. */
const SIGNALS: readonly Signal[] = [
  {
    doubt: 'sample',
    upTo: 'exact',
    holds: before(/(?:\b(?:bad|good|wrong|(?:in)?correct)|[✓✗✅❌]|错误|正确)[^\p{L}\p{N}]{1,8}$/iu),
  },
  {
    doubt: 'sample',
    upTo: 'misspelt',
    holds: before(
      /(?:\b(?:not|never|avoid|don't|instead of|rather than)(?: \w+)?|不要\S{0,2}|而不是)[ :`*"[\]()]+$/i,
    ),
  },
  {
    doubt: 'sample',
    upTo: 'missing',
    holds: before(
      /(?:\be\.g\.|\bexample\b[^`]{0,12}|such as|\blike|\bgood\W*|\bbad\W*|[✓✗✅❌]|例如|比如|示例)[^.;|]{0,60}$/i,
    ),
  },
  {
    doubt: 'users-own',
    upTo: 'exact',
    holds: ({ before: lead, after }) =>
      /(?:\b(?:your|their|user['’]s|(?:project|repo|repository)(?:['’]s| root)?)(?: own| existing)? |(?:项目|用户|仓库)(?:中|里)?的 ?)[`*]*$/i.test(
        lead,
      ) || /^[`*]* (?:in|of|at|from) (?:your|the user['’]s|the (?:target )?(?:project|repo))\b/i.test(after),
  },
  { doubt: 'longer-path', upTo: 'exact', holds: isInAnotherRepository },
  {
    doubt: 'users-own',
    upTo: 'exact',
    holds: before(
      /\b(?:repo(?:sitory)?|project) (?:already )?(?:has|contains|lacks)(?: an?| its own)? [`*]*$/i,
    ),
  },
  { doubt: 'another-skill', upTo: 'exact', holds: isAnotherSkills },
  {
    doubt: 'output',
    upTo: 'exact',
    holds: before(
      /(?:\b(?:(?:writ|sav|cop[iy]|export|mov|stor|output)(?:e?s?|ed|ing|ten)\b(?: [^\s.;]+| `[^`]+`){0,6}? (?:to|into|as)|creates?(?: an?)?(?: new)?(?: file)?)|创建|保存[到至为]|写入|(?:输出|复制)[到至])[:：]?\s*[`"'*]*$/i,
    ),
  },
  {
    doubt: 'output',
    upTo: 'missing',
    holds: before(
      /(?:\b(?:creat|writ|sav|generat|produc|export|emit|scaffold|stor|record|plac)(?:e?s?|ed|ing|ten)\b(?: [\w-]+){0,6}?(?: (?:to|as|at|in|into|under|called|named))?|\badd(?: an?)?|\boutputs?|生成|保存|输出)[:：]?\s*[`"'*]*$/i,
    ),
  },
  {
    doubt: 'not-there',
    upTo: 'missing',
    holds: ({ before: lead, after }) =>
      /\bif (?:it |they |one |this file )?(?:exists?|present|available)|\(optional\)|\bto be (?:created|added|written)|\bplanned\b|\bdoes(?: not|n't) exist|\bno longer\b/i.test(
        lead + after,
      ),
  },
];

export function isInAnotherRepository({ before: lead }: Surroundings): boolean {
  return /\bin (?:the|an?) (?:upstream|other|target|cloned) repo(?:sitory)?\b[^.;]{0,60}$/i.test(lead);
}

/** As in "`other-skill`'s `references/x.md`" or "`references/x.md` in the other-skill skill". */
function isAnotherSkills({ before: lead, after }: Surroundings, skillName: string): boolean {
  const owner =
    /([a-z\d]+(?:[-:][a-z\d]+)+)[`*]*(?: skill)?(?:['’]s?| 的| — its|, whose)(?: [\w-]+){0,2} [`*]*$/.exec(
      lead,
    ) ??
    /`([a-z\d]+(?:[-:][a-z\d]+)+)`(?: skill)?(?: \(|, | )`$/.exec(lead) ??
    /([a-z\d]+(?:[-:][a-z\d]+)+)[`*]* skill\b[^.]{0,30}$/.exec(lead) ??
    /`([a-z\d]+)` skill['’]s [`*]*$/.exec(lead) ??
    /^[`*]* \(?(?:in|from|of) (?:the )?[`*]*([a-z\d]+(?:[-:][a-z\d]+)+)/.exec(after);
  return (owner !== null && owner[1] !== skillName) || /\b(?:that|other|another) skill's [`*]*$/.test(lead);
}

export function surroundingsOf(text: string, span: Span): Surroundings {
  const blockStart = /\n\s*\n|\n(?=\s*(?:[-*+|#>]|\d+\.) )/;
  const lead = text.slice(Math.max(0, span.start - 160), span.start);
  const after = text.slice(span.end, span.end + 100);
  return {
    before: lead.split(blockStart).at(-1)!.replace(/\s+/g, ' '),
    after: after.split(blockStart, 1)[0]!.replace(/\s+/g, ' '),
  };
}

export function doubtInWording(around: Surroundings, match: Match, skillName: string): Doubt | undefined {
  return SIGNALS.find(
    (signal) => MATCHES.indexOf(match) <= MATCHES.indexOf(signal.upTo) && signal.holds(around, skillName),
  )?.doubt;
}

export const TOLD_TO_USE =
  /(?:\b(?:see|read|consult|refer to|load|follow|use|run|template|reference|copy)\b|参见|参考|详见|阅读|见)[^.;]{0,40}$/i;
export const TOLD_TO_READ =
  /(?:\b(?:see|read|consult|refer to|load|follow)(?: also)?|参见|参考|详见|阅读|见)[:：]?\s*[`*@]*$/i;
export const AFTER_INTERPRETER = /\b(?:python3?|bash|sh|node|uv run) ["']?$/;
