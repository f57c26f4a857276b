import * as l10n from '@vscode/l10n';
import { exceededYamlLimit, yamlLimitLabel } from '../../parse/yamlBounds';
import type { Parser } from '../profileTypes';
import type { Effect, Problem } from '../types';
import { parseDialect } from './dialect';
import { splitEntries } from './entries';
import { type Block, BYTE_ORDER_MARK, findBlock } from './fence';
import { parseForgivingly } from './forgiving';
import { parseWithGrayMatter } from './grayMatter';
import { scanLines } from './lineScan';
import { memoized } from './memo';
import { type Fault, type Fields, type Parsed, ReadingRefused, repeatedKeyReason } from './parsed';
import { parsePlain } from './plain';
import { REPAIRS } from './repairs';

/** A file's frontmatter as one agent's parser leaves it. */
export interface ParsedHeader {
  readonly fields: Fields;
  readonly problems: readonly Problem[];
  readonly bodyStart: number;
  /** The YAML it found. */
  readonly source: string;
  /** When it read nothing: the entries that are sound in themselves, so that their faults can be told too. */
  readonly salvaged?: Fields;
}

const NO_FIELDS: Fields = new Map();
/** Blame costs a parse for each entry, and real frontmatter has far fewer. */
const MAX_BLAMED_ENTRIES = 40;

const limitOf = memoized((source) => ({ exceeded: exceededYamlLimit(source) }), 4);

export function assertWithinLimits(source: string): void {
  const { exceeded } = limitOf(source);
  if (exceeded)
    throw new ReadingRefused(
      l10n.t('The YAML has more than {limit}, so Skillwright did not read it.', {
        limit: yamlLimitLabel(exceeded),
      }),
    );
}

/** Finds the fences, parses, repairs and falls back, each as the agent does. Throws `ReadingRefused`. */
export function readFrontmatter(text: string, parser: Parser): ParsedHeader {
  const failure = parser.onFailure === 'loses-fields' ? 'loses-fields' : 'rejects';
  const read = readPastMark(text, parser, failure);
  if (parser.fence.allowsByteOrderMark || !text.startsWith(BYTE_ORDER_MARK)) return read;
  const mark: Problem = {
    kind: failure,
    cause: 'file',
    code: 'byte-order-mark',
    reason: l10n.t('A byte order mark hides the opening --- line.'),
  };
  return {
    ...read,
    fields: NO_FIELDS,
    salvaged: read.salvaged ?? read.fields,
    problems: [mark, ...read.problems],
  };
}

function readPastMark(text: string, parser: Parser, failure: Effect['kind']): ParsedHeader {
  const block = findBlock(text, parser.fence);
  if (typeof block === 'string') return withoutBlock(failure, block);
  if (/^(?:js|javascript)$/i.test(block.language)) {
    throw new ReadingRefused(
      l10n.t('The agent would run this frontmatter as JavaScript, which Skillwright never does.'),
    );
  }
  if (!/^(?:ya?ml|json|)$/i.test(block.language)) return withoutBlock(failure, 'unopened');
  assertWithinLimits(block.source);

  const { source, bodyStart } = block;
  const parsed = parseAndRepair(source, block, parser);
  const problems = earlyClose(text, block);
  if (parser.onFailure === 'scans-lines') {
    const isUsable =
      !parsed.fault && ['name', 'description'].every((key) => typeof parsed.fields.get(key) === 'string');
    return { fields: isUsable ? parsed.fields : scanLines(source), problems, source, bodyStart };
  }
  if (!parsed.fault) {
    if (parsed.stoppedEarly && block.closed) problems.push(earlyStop(source, parsed.fields));
    return { fields: parsed.fields, problems, source, bodyStart };
  }
  const { faults, salvaged } = blame(block, parser, parsed.fault);
  for (const fault of faults)
    problems.push(block.closed ? yamlProblem(failure, fault) : fenceProblem(failure, 'unclosed'));
  return { fields: NO_FIELDS, problems, source, bodyStart, salvaged };
}

function yamlProblem(kind: Effect['kind'], { cause, key, reason }: Fault): Problem {
  if (reason) return { kind, cause, key, reason };
  const invalid =
    key === undefined
      ? l10n.t('The frontmatter is not valid YAML.')
      : l10n.t('The frontmatter is not valid YAML at "{key}".', { key });
  return { kind, cause, key, code: 'invalid-yaml', reason: invalid };
}

function fenceProblem(kind: Effect['kind'], code: 'unopened' | 'unclosed'): Problem {
  const reason =
    code === 'unopened'
      ? l10n.t('The file does not start with a --- line.')
      : l10n.t('The frontmatter has no closing --- line.');
  return { kind, cause: 'fence', code, reason };
}

function withoutBlock(kind: Effect['kind'], code: 'unopened' | 'unclosed'): ParsedHeader {
  return {
    fields: NO_FIELDS,
    salvaged: NO_FIELDS,
    problems: [fenceProblem(kind, code)],
    source: '',
    bodyStart: 0,
  };
}

function parse(source: string, { syntax }: Parser): Parsed {
  return parsePlain(source, syntax) ?? parseInFull(source, syntax);
}

export function parseInFull(source: string, syntax: Parser['syntax']): Parsed {
  if (syntax === 'forgiving') return parseForgivingly(source);
  return syntax === 'gray-matter' ? parseWithGrayMatter(source) : parseDialect(source, syntax);
}

function parseAndRepair(source: string, block: Block, parser: Parser): Parsed {
  const first = parse(source, parser);
  if (!first.fault || !parser.repair) return first;
  const rewrites = REPAIRS[parser.repair](source, block, (value) => {
    const trial = parse(`value: ${value}`, parser);
    return trial.fault ? undefined : { value: trial.fields.get('value') };
  });
  for (const rewrite of rewrites) {
    const retry = parse(rewrite, parser);
    if (!retry.fault) return retry;
  }
  return first;
}

/** Parses each entry alone to find every key at fault, since a parser reports only where it first gave up. */
function blame(block: Block, parser: Parser, whole: Fault): { faults: Fault[]; salvaged: Fields } {
  const beyondRepair: Fault[] = [];
  const repairable: Fault[] = [];
  const repeated: Fault[] = [];
  const salvaged = new Map<string, unknown>();
  for (const { key, source } of splitEntries(block.source).slice(0, MAX_BLAMED_ENTRIES)) {
    const { fault } = parse(source, parser);
    const repaired = parseAndRepair(source, block, parser);
    if (repaired.fault) beyondRepair.push({ ...repaired.fault, key });
    else if (fault) repairable.push({ ...fault, key });
    if (repaired.fault || key === undefined) continue;
    if (salvaged.has(key) && parse(`${key}:\n${key}:`, parser).fault) {
      repeated.push({ cause: 'syntax', key, reason: repeatedKeyReason(key) });
    }
    salvaged.set(key, repaired.fields.get(key));
  }
  // A repair can fail over another entry; where nothing else is wrong, the entries that needed it are the cause.
  const faults = [[...beyondRepair, ...repeated], repairable].find((found) => found.length > 0) ?? [whole];
  return { faults, salvaged };
}

/** A `---` that the agent takes for the closing fence although a proper one follows. */
function earlyClose(text: string, block: Block): Problem[] {
  if (!block.closedMidLine) return [];
  const properEnd = text.indexOf('\n---', block.bodyStart - 1);
  if (properEnd < 0) return [];
  const key = splitEntries(block.source).at(-1)?.key;
  const reason =
    key === undefined
      ? l10n.t('A --- inside the frontmatter ends the frontmatter early.')
      : l10n.t('A --- inside "{key}" ends the frontmatter early.', { key });
  const losesKeys = /\n[\w-]+:/.test(text.slice(block.bodyStart - 1, properEnd));
  const kinds = losesKeys ? (['cuts', 'loses-fields'] as const) : (['cuts'] as const);
  return kinds.map((kind) => ({ kind, key, cause: 'fence', code: 'early-close', reason }));
}

/** A forgiving parser stops without a word; the last key it read is where. */
function earlyStop(source: string, fields: Fields): Problem {
  const key = [...fields.keys()].at(-1);
  const losesKeys = splitEntries(source).some((entry) => entry.key !== undefined && !fields.has(entry.key));
  const [keysLost, textLost] =
    key === undefined
      ? [
          l10n.t('Reading stops at a fault in the first line, so later keys are lost.'),
          l10n.t('Reading stops at a fault in the first line, so the rest of it is lost.'),
        ]
      : [
          l10n.t('Reading stops at a fault in "{key}", so later keys are lost.', { key }),
          l10n.t('Reading stops at a fault in "{key}", so the rest of it is lost.', { key }),
        ];
  const reason = losesKeys ? keysLost : textLost;
  return { kind: losesKeys ? 'loses-fields' : 'cuts', key, cause: 'syntax', reason };
}
