import type { Span } from '../text/span';

/** What the command around a word does with it. */
export interface ShellPlace {
  /** A destination is written, made or removed. A pattern is searched for. A remote path is read somewhere else. */
  readonly role?: 'destination' | 'pattern' | 'remote';
  /** What the last `cd` before it names, as written and without quotes. */
  readonly workingFolder?: string;
}

/** Keeps the work for one word bounded in a long block. */
const MAX_COMMAND = 400;
const MAX_AFTER_CD = 3000;

const CHANGE_OF_FOLDER = /(?:^|[\s`("';&])(?:cd|pushd|Set-Location) +["']?([^\s"'`;&|)]+)[^\n;&|`]*[\n;&|`]/g;
const BETWEEN_COMMANDS = /&&|\|\||\$\(|[;|`]|(?<!\\\r?)\n/;
const COMMAND_LEAD = /^\s*(?:[$>] +)?(?:(?:sudo|git|\w+=\S*) +)*/;
const COPIES = /^(?:cp|mv|ln|rsync|scp|install|copy|move|Copy-Item|Move-Item)$/;
const MAKES_OR_REMOVES = /^(?:mkdir|touch|tee|rm|rmdir|New-Item)$/;
const SEARCHES = /^(?:[ef]?grep|rg|sed|awk|Select-String)$/;
const RUNS_ELSEWHERE = /^(?:ssh|(?:docker|podman|kubectl)(?: compose)? exec|(?:make )?-C) [^<]*$/;
const BEFORE_OUTPUT = /(?:(?:^|[\s\d&])>>?|\s(?:-o|--out[\w-]*|--dest[\w-]*|-Destination)[= ])\s*["']?$/;

/** The place of the word at `span`, in commands that start no earlier than `from`. */
export function shellPlaceOf(text: string, from: number, span: Span): ShellPlace {
  const earlier = text.slice(Math.max(from, span.start - MAX_AFTER_CD), span.start);
  const before = earlier.slice(-MAX_COMMAND).split(BETWEEN_COMMANDS).at(-1)!;
  const after = text.slice(span.end, span.end + MAX_COMMAND).split(BETWEEN_COMMANDS, 1)[0]!;
  return {
    role: roleBetween(before.replace(COMMAND_LEAD, ''), after),
    workingFolder: [...earlier.matchAll(CHANGE_OF_FOLDER)].at(-1)?.[1],
  };
}

function roleBetween(before: string, after: string): ShellPlace['role'] {
  if (RUNS_ELSEWHERE.test(before)) return 'remote';
  if (BEFORE_OUTPUT.test(before) && /\S\s/.test(before)) return 'destination';
  const [program = '', ...words] = before.replace(/\\\r?\n/g, ' ').match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  // The last may be the start of the word itself, such as its opening quote.
  const operands = words.slice(0, /\s$/.test(before) ? undefined : -1).filter((word) => word[0] !== '-');
  if (MAKES_OR_REMOVES.test(program)) return 'destination';
  if (COPIES.test(program) && operands.length > 0 && /^\S*\s*(?:$|#|\d?>|-)/.test(after))
    return 'destination';
  const isInQuotes = (before.match(/["']/g)?.length ?? 0) % 2 === 1;
  const isQuotedAlone = /["']$/.test(before);
  return SEARCHES.test(program) && (operands.length === 0 || (isInQuotes && !isQuotedAlone))
    ? 'pattern'
    : undefined;
}
