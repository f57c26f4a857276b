import type { BundledFile } from '../project/contents/gatherFiles';
import { decode } from '../files/readText';
import { findFences } from '../parse/fences';
import { yamlString } from '../parse/yamlQuote';
import { isMarkdown } from '../skill/fileKinds';
import { SKILL_FILE } from '../skill/folder';
import type { Span } from '../text/span';
import { TextFile } from '../text/textFile';

export interface Identity {
  readonly name: string;
  readonly description: string;
}

/** A SKILL.md, and the places in it that its author should fill in. */
export interface MainText {
  readonly text: string;
  readonly tabStops: readonly Span[];
}

const PLACEHOLDER = /\{\{(?:(name|title|description)|\?(.+?))\}\}/g;
const IDENTITY_ENTRY = /^["']?(?:name|description)["']?[ \t]*:.*\n(?:\n*[ \t].*\n)*/gm;

/** `release-notes` as `Release notes`. */
export function titleOf(name: string): string {
  return name.replace(/[-_]+/g, ' ').replace(/^./u, (first) => first.toUpperCase());
}

export function bundledText(path: string, text: string, isExecutable = false): BundledFile {
  const bytes = new TextEncoder().encode(text);
  return { path, size: bytes.length, isExecutable, bytes: () => bytes };
}

/** A file's text with LF endings, which scripts need and a checkout on Windows may have changed. Undefined if binary. */
export function textOf(file: BundledFile): string | undefined {
  const read = decode(file.path, file.bytes());
  return read instanceof TextFile ? withLineFeeds(read.text) : undefined;
}

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** The opening fence and the two fields that every skill has. */
export function frontmatterHead({ name, description }: Identity): string {
  return `---\nname: ${yamlString(name)}\ndescription: ${yamlString(description)}\n`;
}

/** One pass, so that a placeholder in the user's own words stays as typed. Tab stops count from the start of `before`. */
function fill(before: string, template: string, values: Readonly<Record<string, string>>): MainText {
  const tabStops: Span[] = [];
  let text = before;
  let cursor = 0;
  for (const { 0: whole, 1: key = '', 2: prompt, index } of template.matchAll(PLACEHOLDER)) {
    text += template.slice(cursor, index);
    if (prompt) tabStops.push({ start: text.length, end: text.length + prompt.length });
    text += prompt ?? values[key] ?? whole;
    cursor = index + whole.length;
  }
  return { text: text + template.slice(cursor), tabStops };
}

function valuesFor(path: string, { name, description }: Identity): Record<string, string> {
  // A name is safe anywhere. Free text would have to be escaped for each language.
  return { name, title: titleOf(name), ...(isMarkdown(path) && { description: withLineFeeds(description) }) };
}

/** A template's SKILL.md with the new name and description in place of its own. */
export function fillMain(template: string, identity: Identity): MainText {
  const { yaml, bodyStart } = findFences(template);
  const fields = yaml ? template.slice(yaml.start, yaml.end).replace(/(?<=[^\n])$/, '\n') : '';
  const otherFields = fields.replace(IDENTITY_ENTRY, '');
  const head = fill(frontmatterHead(identity), otherFields, valuesFor('', identity));
  const body = fill(`${head.text}---\n`, template.slice(bodyStart), valuesFor(SKILL_FILE, identity));
  return { text: body.text, tabStops: [...head.tabStops, ...body.tabStops] };
}

/** Any other file of a template. One that has no placeholder and is no script is copied byte for byte. */
export function fillFile(file: BundledFile, identity: Identity): BundledFile {
  const template = textOf(file);
  if (template === undefined) return file;
  const { text } = fill('', template, valuesFor(file.path, identity));
  // Packages and installers drop the run bit.
  const isScript = text.startsWith('#!');
  return text === template && !isScript ? file : bundledText(file.path, text, file.isExecutable || isScript);
}
