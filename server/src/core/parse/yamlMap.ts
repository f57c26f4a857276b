import * as l10n from '@vscode/l10n';
import { isMap, parseDocument, visit } from 'yaml';
import { applyEdits } from '../text/edit';
import { spanAt, type Span } from '../text/span';
import { readPlainYaml } from './plainYaml';
import { diagnose, type YamlFault } from './yamlFaults';
import {
  entriesOf,
  entriesOfPlain,
  scalarValue,
  type ParsedYaml,
  type YamlEntry,
  type YamlValue,
} from './yamlValue';

export interface YamlMap {
  readonly entries: YamlEntry[];
  readonly faults: YamlFault[];
}

interface Attempt extends ParsedYaml {
  readonly error?: { readonly span: Span; readonly message: string };
}

const KEY = String.raw`(?:[\p{L}_][\p{L}\p{N}_.-]*|"[^"\n]+"|'[^'\n]+')`;
const GOOD_SEPARATOR = String.raw`[ \t]*:(?=\s|$)`;
const BAD_SEPARATOR = String.raw`(?::(?![\s/\\:]|$)|：[ \t]*|[ \t]*=[ \t]*)`;

/**
 * Reads `key: value` YAML from a span of a file. When it is invalid, each entry is parsed alone, so that one
 * fault gives one explanation and hides no other entry. The caller checks the size first: see yamlBounds.
 */
export function parseYamlMap(text: string, span: Span): YamlMap {
  const plain = readPlainYaml(text.slice(span.start, span.end));
  return plain
    ? { entries: entriesOfPlain(plain, text, span.start), faults: [] }
    : parseAnyYamlMap(text, span);
}

/** The same, always by the full parser. */
export function parseAnyYamlMap(text: string, span: Span): YamlMap {
  return new YamlReader(text, span).read(span, 0);
}

class YamlReader {
  readonly #text: string;
  readonly #whole: string;
  readonly #end: number;

  constructor(text: string, span: Span) {
    this.#text = text;
    this.#whole = text.slice(span.start, span.end);
    this.#end = span.end;
  }

  read(span: Span, indent: number): YamlMap {
    const attempt = this.#attempt(this.#text.slice(span.start, span.end), span.start);
    const { contents } = attempt.document;
    if (!attempt.error && isMap(contents)) return { entries: entriesOf(contents, attempt), faults: [] };
    if (!attempt.error && !contents) return { entries: [], faults: [] };

    const keyLine = new RegExp(
      `^ {${indent}}(?:${KEY}${GOOD_SEPARATOR}|[a-z][\\w-]*${BAD_SEPARATOR})`,
      'gmu',
    );
    const starts = [...attempt.source.matchAll(keyLine)].map(({ index }) => span.start + index);
    const cuts = [...new Set([span.start, ...starts, span.end])];
    if (cuts.length <= 2) return this.#readBroken(attempt, indent);
    const parts = cuts.slice(1).map((end, index) => this.read({ start: cuts[index]!, end }, indent));
    const faults = parts.flatMap((part) => part.faults);
    return {
      entries: parts.flatMap((part) => part.entries),
      faults: faults.length > 0 ? faults : [unexplained(attempt)],
    };
  }

  #attempt(source: string, offset: number): Attempt {
    // Duplicate keys are a rule's business, and the parser's own check is quadratic.
    const document = parseDocument(source.replace(/\r(?!\n)/g, '\n'), {
      uniqueKeys: false,
      prettyErrors: false,
    });
    const problem = document.errors[0] ?? document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
    let error = problem && { span: { start: problem.pos[0], end: problem.pos[1] }, message: problem.message };
    if (!error && source.includes('*')) {
      visit(document, {
        Alias: (_, { source: anchor, range }) => {
          if (this.#whole.includes(`&${anchor}`)) return;
          error ??= {
            span: { start: range![0], end: range![1] },
            message: l10n.t('A value that starts with * needs quotes'),
          };
        },
      });
    }
    return { document, source, offset, error };
  }

  #readBroken(attempt: Attempt, indent: number): YamlMap {
    const { source, offset } = attempt;
    const head = new RegExp(`^ {${indent}}(${KEY})(?:${GOOD_SEPARATOR}|(${BAD_SEPARATOR}))`, 'u').exec(
      source,
    );
    if (!head) return { entries: [], faults: [unexplained(attempt)] };
    const key = head[1]!.replace(/^["']|["']$/g, '');
    const keySpan = spanAt(offset + indent, head[1]!.length);
    const rest = withoutTrailingComments(source.slice(head[0].length), indent);
    const typed = rest.trimStart();
    const valueSpan = spanAt(offset + head[0].length + rest.length - typed.length, typed.length);

    const childIndent = /^\s*?\n( +)[\w.-]+:\s/.exec(rest)?.[1]?.length ?? 0;
    if (childIndent > indent && key !== 'description' && !/^ *\t/m.test(rest)) {
      const { entries, faults } = this.read(
        { start: valueSpan.start - childIndent, end: valueSpan.end },
        childIndent,
      );
      const value: YamlValue = { ...scalarValue('map', valueSpan, '', 'nested'), entries };
      return {
        entries: [{ key, keySpan, value, isBroken: true }],
        faults: faults.length > 0 ? faults : [unexplained(attempt, key)],
      };
    }

    const lead = source.slice(0, valueSpan.start - offset);
    const isNestedList = lead.includes('\n') && typed.startsWith('- ');
    const fault =
      (head[2] ? separatorFault(key, spanAt(keySpan.end, head[2].length)) : undefined) ??
      oddSpaceFault(attempt, key) ??
      tabFault(attempt, key) ??
      (isNestedList
        ? undefined
        : diagnose(
            {
              key,
              typed,
              start: valueSpan.start,
              indent,
              following: this.#text.slice(valueSpan.end, this.#end),
            },
            (value) => !this.#attempt(lead + value, 0).error,
          )) ??
      unexplained(attempt, key);
    const value = {
      ...(this.#meantValue(attempt, fault) ?? scalarValue('string', valueSpan, typed)),
      span: valueSpan,
    };
    return {
      entries: [{ key, keySpan, value, isBroken: true }, ...this.#hiddenKeys(fault, valueSpan)],
      faults: [fault],
    };
  }

  #meantValue({ source, offset }: Attempt, { repair }: YamlFault): YamlValue | undefined {
    if (!repair) return undefined;
    const { span, text } = repair.edit;
    const repaired = this.#attempt(
      applyEdits(source, [{ span: spanAt(span.start - offset, span.end - span.start), text }]),
      offset,
    );
    const { contents } = repaired.document;
    const value = !repaired.error && isMap(contents) ? entriesOf(contents, repaired)[0]?.value : undefined;
    return value && scalarValue(value.type, value.span, value.text, value.style);
  }

  /** Keys that a wrong indent tucked into another value: they are there, so they must not be called missing. */
  #hiddenKeys(fault: YamlFault, valueSpan: Span): YamlEntry[] {
    if (fault.kind !== 'indented-key' && fault.kind !== 'tab') return [];
    const lines = this.#text
      .slice(valueSpan.start, valueSpan.end)
      .matchAll(/(?<=\n[ \t]{1,16})(name|description):/g);
    return [...lines].map(({ index, 1: key }) => {
      const keySpan = spanAt(valueSpan.start + index, key!.length);
      return { key: key!, keySpan, value: scalarValue('null', keySpan, ''), isBroken: true };
    });
  }
}

function withoutTrailingComments(value: string, indent: number): string {
  const lines = value.split('\n');
  const isComment = new RegExp(`^(?: {0,${indent}}#|\\s*$)`);
  while (lines.length > 1 && isComment.test(lines.at(-1)!)) lines.pop();
  return lines.join('\n').trimEnd();
}

function separatorFault(key: string, span: Span): YamlFault {
  return { kind: 'separator', span, key, repair: { edit: { span, text: ': ' }, isCertain: false } };
}

/** Pasted text brings spaces that YAML takes for letters. After a key's colon, that hides the field. */
function oddSpaceFault({ source, offset }: Attempt, key: string): YamlFault | undefined {
  const odd = /(?<=^[^:\n]*:)(?! )\p{Zs}/u.exec(source);
  if (!odd) return undefined;
  const span = spanAt(offset + odd.index, 1);
  return { kind: 'odd-space', span, key, repair: { edit: { span, text: ' ' }, isCertain: true } };
}

function tabFault({ source, offset, document }: Attempt, key: string): YamlFault | undefined {
  const tabs = /^ *\t[ \t]*/m.exec(source);
  if (!tabs || !(tabs[0].startsWith('\t') || document.errors.some(({ code }) => code === 'TAB_AS_INDENT')))
    return undefined;
  const text = source.replace(/^[ \t]+/gm, (white) => white.replaceAll('\t', '  '));
  const edit = { span: spanAt(offset, source.length), text };
  // Among spaces, what a tab nests under depends on how wide the author's editor showed it.
  const isCertain = !/^\t* /m.test(source) && parseDocument(text).errors.length === 0;
  return { kind: 'tab', span: spanAt(offset + tabs.index, tabs[0].length), key, repair: { edit, isCertain } };
}

function unexplained({ source, offset, error }: Attempt, key?: string): YamlFault {
  const length = source.trimEnd().length;
  const start = Math.min(
    error?.span.start ?? Math.max(0, source.search(/^[^#\s]/m)),
    Math.max(0, length - 1),
  );
  const lineEnd = start + /.*/.exec(source.slice(start))![0].length;
  const span = { start: offset + start, end: offset + lineEnd };
  return error ? { kind: 'other', span, key, detail: error.message } : { kind: 'not-a-map', span };
}
