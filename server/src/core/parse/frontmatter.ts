import type { Span } from '../text/span';
import { isTrueWord } from './booleanWords';
import { findFences, type FenceFault } from './fences';
import { exceededYamlLimit, type YamlLimit } from './yamlBounds';
import type { YamlFault } from './yamlFaults';
import { parseYamlMap, type YamlMap } from './yamlMap';
import type { YamlEntry } from './yamlValue';

let last: { head: string; start: number; map: YamlMap } | undefined;

/** Typing in the body leaves the frontmatter as it was, so the last result is kept. */
function parseOnce(text: string, span: Span): YamlMap {
  const head = text.slice(0, span.end);
  if (last?.head !== head || last.start !== span.start)
    last = { head, start: span.start, map: parseYamlMap(text, span) };
  return last.map;
}

/** A skill's frontmatter as its author meant it, with what is wrong with it. Broken input is a result, never an error. */
export class Frontmatter {
  /** The lines between the fences; absent when the file has no frontmatter. */
  readonly span?: Span;
  readonly bodyStart: number;
  readonly fenceFault?: FenceFault;
  /** Whether the fields could also end somewhere else than `span` does. */
  readonly isEndInDoubt: boolean;
  /** The limit that kept the YAML from being read. */
  readonly exceededLimit?: YamlLimit;
  readonly entries: readonly YamlEntry[] = [];
  readonly faults: readonly YamlFault[] = [];

  constructor(text: string) {
    const { yaml, bodyStart, fault, isEndInDoubt = false } = findFences(text);
    this.span = yaml;
    this.bodyStart = bodyStart;
    this.fenceFault = fault;
    // What tells fields from the body, and a value from the next line, looks for LF.
    this.isEndInDoubt = isEndInDoubt || /\r(?!\n)/.test(text.slice(0, bodyStart));
    if (!yaml) return;
    this.exceededLimit = exceededYamlLimit(text.slice(yaml.start, yaml.end));
    if (this.exceededLimit) return;
    ({ entries: this.entries, faults: this.faults } = parseOnce(text, yaml));
  }

  /** Whether a key that is not among the entries is really absent. */
  get isComplete(): boolean {
    return this.span !== undefined && !this.exceededLimit && this.faults.every(({ repair }) => repair);
  }

  /** Whether every entry is surely a field, and none a line of the body. Only then may one be fixed unattended. */
  get hasCertainBounds(): boolean {
    return !this.fenceFault && !this.isEndInDoubt;
  }

  entry(key: string): YamlEntry | undefined {
    return this.entries.find((entry) => entry.key === key);
  }

  /** Whether a field says yes, in any of the spellings that some agent takes. */
  isTrue(key: string): boolean {
    return isTrueWord(this.entry(key)?.value.text ?? '');
  }

  /** A field's text, if it has any. A number or boolean counts, as typed. */
  text(key: string): { readonly value: string; readonly span: Span } | undefined {
    const value = this.entry(key)?.value;
    return value?.text.trim() ? { value: value.text, span: value.span } : undefined;
  }
}
