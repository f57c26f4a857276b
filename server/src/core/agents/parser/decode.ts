import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import type { Dialect } from '../profileTypes';
import {
  type Fault,
  fieldsOf,
  isOfKind,
  isRecord,
  MAX_VALUES,
  type Parsed,
  repeatedKeyReason,
  tooManyValues,
  wrongTypeReason,
} from './parsed';
import { resolvePlain } from './scalars';

const STANDARD_TAG = /^tag:yaml\.org,2002:/;
const ESCAPED_SURROGATE = /(?<!\\)\\u[dD][89a-fA-F]/;
const MAX_ALIASES = 100;

/** Turns a parsed document into values, by a dialect's rules for types, repeated keys and aliases. */
export function decode(document: Document, source: string, dialect: Dialect): Parsed {
  const decoder = new Decoder(document, source, dialect);
  const value = decoder.value(document.contents, []);
  return decoder.fault ? { fault: decoder.fault } : { fields: fieldsOf(value) };
}

class Decoder {
  fault: Fault | undefined;
  private values = 0;
  private aliases = 0;

  constructor(
    private readonly document: Document,
    private readonly source: string,
    private readonly dialect: Dialect,
  ) {}

  value(node: unknown, path: readonly string[]): unknown {
    if (++this.values > MAX_VALUES) throw tooManyValues();
    if (!isNode(node)) return null;
    if (isAlias(node)) {
      if (++this.aliases > MAX_ALIASES) throw tooManyValues();
      const target = node.resolve(this.document);
      if (!target) this.fail('syntax', path);
      return this.value(target, path);
    }
    this.checkProperties(node, path);
    const dotted = path.join('.');
    const { shape, scalars } = this.dialect;
    const kinds = shape && Object.hasOwn(shape, dotted) ? shape[dotted] : undefined;
    let value: unknown = null;
    if (isMap(node)) value = this.map(node, path);
    else if (isSeq(node)) value = node.items.map((item) => this.value(item, [...path, '[]']));
    else if (isScalar(node)) value = this.scalar(node, path, kinds?.includes('boolean') ? 'core' : scalars);
    const isBlank = value === null && isScalar(node) && !node.source;
    if (kinds && !(isBlank ? kinds.includes('blank') : isOfKind(value, kinds))) {
      this.fail('type', path, wrongTypeReason(dotted, kinds));
    }
    return value;
  }

  private map(node: YAMLMap, path: readonly string[]): Record<string, unknown> {
    const { uniqueKeys, mergeKeys, shape } = this.dialect;
    const entries = new Map<string, unknown>();
    const merged: [string, unknown][] = [];
    for (const pair of node.items) {
      if (shape && path.length === 0 && !isScalar(pair.key)) this.fail('syntax', path);
      const key = isScalar(pair.key)
        ? (pair.key.source ?? '')
        : JSON.stringify(this.value(pair.key, [...path, '?']));
      const keyPath = [...path, key];
      if (this.nestsOnKeyLine(pair)) this.fail('syntax', keyPath);
      const value = this.value(pair.value, keyPath);
      if (
        entries.has(key) &&
        (typeof uniqueKeys === 'boolean' ? uniqueKeys : uniqueKeys.includes(keyPath.join('.')))
      ) {
        this.fail('syntax', keyPath, repeatedKeyReason(key));
      }
      if (key === '<<' && mergeKeys)
        merged.unshift(...[value].flat().filter(isRecord).flatMap(Object.entries));
      else entries.set(key, value);
    }
    // `fromEntries` defines properties, so a key named `__proto__` stays a key.
    return Object.fromEntries([...merged, ...entries]);
  }

  private scalar(node: Scalar, path: readonly string[], scalars: Dialect['scalars']): unknown {
    const text = node.source ?? '';
    if (this.dialect.family === 'libyaml') {
      const [start = 0, end = 0] = node.range ?? [];
      if (node.type === 'QUOTE_DOUBLE' && ESCAPED_SURROGATE.test(this.source.slice(start, end)))
        this.fail('syntax', path);
      // The last line of frontmatter has no line break, and libyaml does not supply one.
      if (node.type?.startsWith('BLOCK') && end >= this.source.length && !this.source.endsWith('\n'))
        return text.replace(/\n$/, '');
    }
    const isTyped = node.tag ? /:(?:int|float|bool|null)$/.test(node.tag) : node.type === 'PLAIN';
    return isTyped ? resolvePlain(text, scalars) : text;
  }

  /** The `yaml` package lets `key: [a]: b` through; no agent's parser does. */
  private nestsOnKeyLine({ key, value }: Pair): boolean {
    if (!isScalar(key) || !isMap(value) || value.flow) return false;
    return !this.source.slice(key.range?.[1], value.range?.[0]).includes('\n');
  }

  private checkProperties({ tag, anchor }: Node, path: readonly string[]): void {
    if (tag && tag !== '!' && !STANDARD_TAG.test(tag) && !this.dialect.unknownTags) this.fail('syntax', path);
    if (anchor && this.dialect.family === 'libyaml' && /[^\w-]/.test(anchor)) this.fail('syntax', path);
  }

  private fail(cause: Fault['cause'], path: readonly string[], reason?: string): void {
    this.fault ??= { cause, key: path[0], reason };
  }
}
