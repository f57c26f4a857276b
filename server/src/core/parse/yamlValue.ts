import { isAlias, isMap, isScalar, isSeq, type Document, type ParsedNode, type YAMLMap } from 'yaml';
import { spanAt, type Span } from '../text/span';
import type { PlainEntry, PlainValue } from './plainYaml';

export type ValueType = 'string' | 'number' | 'boolean' | 'null' | 'list' | 'map';

export interface YamlValue {
  readonly type: ValueType;
  /** The value as written, quotes included, without trailing white space. */
  readonly span: Span;
  /** A scalar's text: the string it stands for, or a number or boolean as typed. Empty for the rest. */
  readonly text: string;
  readonly style: 'plain' | 'quoted' | 'block' | 'flow' | 'nested' | 'alias';
  readonly entries: readonly YamlEntry[];
  readonly items: readonly YamlValue[];
}

export interface YamlEntry {
  readonly key: string;
  readonly keySpan: Span;
  readonly value: YamlValue;
  /** True when the value is not valid YAML; `value` is then what the author most likely meant. */
  readonly isBroken: boolean;
}

/** Parsed YAML whose source starts at `offset` in the file. */
export interface ParsedYaml {
  readonly document: Document.Parsed;
  readonly source: string;
  readonly offset: number;
}

export function scalarValue(
  type: ValueType,
  span: Span,
  text: string,
  style: YamlValue['style'] = 'plain',
): YamlValue {
  return { type, span, text, style, entries: [], items: [] };
}

export function entriesOf(map: YAMLMap.Parsed, parsed: ParsedYaml): YamlEntry[] {
  return map.items.map(({ key, value }) => {
    const name = valueOf(key, parsed, map.range[0]);
    return {
      key: name.text || parsed.source.slice(name.span.start - parsed.offset, name.span.end - parsed.offset),
      keySpan: name.span,
      value: valueOf(value, parsed, name.span.end - parsed.offset),
      isBroken: false,
    };
  });
}

function valueOf(node: ParsedNode | null, parsed: ParsedYaml, fallbackStart: number): YamlValue {
  if (!node) return scalarValue('null', spanAt(parsed.offset + fallbackStart), '');
  const [start, end] = node.range;
  const span = spanAt(parsed.offset + start, parsed.source.slice(start, end).trimEnd().length);
  // An alias is described but not expanded, so an alias bomb costs nothing.
  const resolved = isAlias(node) ? node.resolve(parsed.document) : node;
  if (isMap(resolved) || isSeq(resolved)) {
    return {
      type: isMap(resolved) ? 'map' : 'list',
      span,
      text: '',
      style: isAlias(node) ? 'alias' : resolved.flow ? 'flow' : 'nested',
      entries: isMap(node) ? entriesOf(node, parsed) : [],
      items: isSeq(node) ? node.items.map((item) => valueOf(item, parsed, start)) : [],
    };
  }
  const value: unknown = isScalar(resolved) ? resolved.value : null;
  const style = isScalar(node) ? styleOf(node.type) : 'alias';
  if (value === null) return scalarValue('null', span, '', style);
  const type = typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'boolean' : 'string';
  return scalarValue(type, span, typeof value === 'string' ? value : (resolved?.source ?? ''), style);
}

function styleOf(scalarType: string | undefined): YamlValue['style'] {
  if (scalarType?.startsWith('QUOTE')) return 'quoted';
  return scalarType?.startsWith('BLOCK') ? 'block' : 'plain';
}

/** `entries` were read from the part of `text` that starts at `offset`. */
export function entriesOfPlain(entries: readonly PlainEntry[], text: string, offset: number): YamlEntry[] {
  const inText = ({ start, end }: Span): Span => ({ start: offset + start, end: offset + end });
  const convert = (value: PlainValue): YamlValue => {
    const span = inText(value.span);
    const mark = text[span.start];
    switch (value.kind) {
      case 'map':
        return {
          ...scalarValue('map', span, '', 'nested'),
          entries: entriesOfPlain(value.entries, text, offset),
        };
      case 'list':
        return {
          ...scalarValue('list', span, '', mark === '[' ? 'flow' : 'nested'),
          items: value.items.map(convert),
        };
      case 'literal':
        return scalarValue(/^\d/.test(value.text) ? 'number' : 'boolean', span, value.text);
      case 'block':
        return scalarValue('string', span, value.text, 'block');
      case 'text':
        return scalarValue('string', span, value.text, mark === '"' || mark === "'" ? 'quoted' : 'plain');
    }
  };
  return entries.map(({ key, keySpan, value }) => ({
    key,
    keySpan: inText(keySpan),
    value: convert(value),
    isBroken: false,
  }));
}
