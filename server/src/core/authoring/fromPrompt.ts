import * as l10n from '@vscode/l10n';
import { plainTitle } from '../parse/anchors';
import { Frontmatter } from '../parse/frontmatter';
import { Markdown, type Heading } from '../parse/markdown';
import { yamlString } from '../parse/yamlQuote';
import type { YamlEntry } from '../parse/yamlValue';
import { toValidName } from '../skill/name';
import { applyEdits, insertAt, type TextEdit } from '../text/edit';
import { TextFile } from '../text/textFile';
import { collapseWhitespace } from '../text/wording';
import { Refusal } from '../changes/change';
import { titleOf, withLineFeeds, type Identity, type MainText } from './fillTemplate';

const IDENTITY_KEYS = ['name', 'description'] as const;

interface Prompt {
  /** The lines between the fences, and what they say. Both are empty without frontmatter. */
  readonly yaml: string;
  readonly frontmatter: Frontmatter;
  readonly body: string;
  readonly heading?: Heading;
}

export interface PromptAsSkill extends MainText {
  /** What the prompt holds and the skill does not, as sentences. */
  readonly losses: readonly string[];
}

const OPENING = '---\n';

function fenced(yaml: string): string {
  return `${OPENING}${yaml}---\n`;
}

/** Text that is to become a skill. A whole prompt file may bring frontmatter of its own. */
function readPrompt(prompt: string): Prompt {
  const text = withoutBlankStart(new TextFile('', withLineFeeds(prompt)).text);
  const { span, bodyStart, fenceFault, entries, exceededLimit } = new Frontmatter(text);
  // Without a closing fence, or without fields, it may as well be prose.
  const hasFields =
    span &&
    bodyStart > span.end &&
    fenceFault?.kind !== 'text-above' &&
    (entries.length > 0 || exceededLimit);
  const yaml = hasFields ? text.slice(span.start, span.end) : '';
  const body = withoutBlankStart(text.slice(hasFields ? bodyStart : 0)).trimEnd();
  const [first] = new Markdown(new TextFile('', body), 0).headings;
  const heading = first?.span.start === 0 ? first : undefined;
  return { yaml, frontmatter: new Frontmatter(fenced(yaml)), body, heading };
}

function withoutBlankStart(text: string): string {
  return text.replace(/^\s*\n/, '');
}

function isIdentity({ key }: YamlEntry): boolean {
  return IDENTITY_KEYS.some((each) => each === key);
}

/** The name and description that a prompt suggests, each on one line. Either may be empty. */
export function identityIn(prompt: string): Identity {
  const { frontmatter, heading } = readPrompt(prompt);
  return {
    name: toValidName(frontmatter.text('name')?.value ?? plainTitle(heading?.title ?? '')),
    description: collapseWhitespace(frontmatter.text('description')?.value ?? ''),
  };
}

/** The fields of a file that a selection from it leaves behind, as frontmatter to put before the selection. */
export function fieldsLeftBehind(
  file: string,
  selection: string,
): { keys: string[]; head: string } | undefined {
  const { yaml, frontmatter } = readPrompt(file);
  const keys = frontmatter.entries.filter((entry) => !isIdentity(entry)).map(({ key }) => key);
  if (keys.length === 0 || readPrompt(selection).yaml) return undefined;
  const head = new TextFile('', fenced(yaml));
  const removals = frontmatter.entries.filter(isIdentity).map(({ keySpan, value }) => ({
    span: {
      start: head.lines.spanOfLineAt(keySpan.start).start,
      end: head.lines.spanOfLineAt(value.span.end).end + 1,
    },
    text: '',
  }));
  // In `{ a: 1, b: 2 }` the fields share a line, so none can be taken out.
  return { keys, head: yaml.trimStart().startsWith('{') ? head.text : applyEdits(head.text, removals) };
}

function says({ value }: YamlEntry, text: string): boolean {
  return collapseWhitespace(value.text) === collapseWhitespace(text);
}

function rewritten({ key, keySpan, value, isBroken }: YamlEntry, text: string, head: string): TextEdit {
  const written = yamlString(text) + (head[value.span.end] === '#' ? ' ' : '');
  return value.text && !isBroken
    ? { span: value.span, text: written }
    : { span: { start: keySpan.start, end: value.span.end }, text: `${key}: ${written}` };
}

/** The prompt's frontmatter with this name and description. All else in it stays as written. */
function headWith({ yaml, frontmatter }: Prompt, identity: Identity): string {
  const head = fenced(yaml);
  const indent = /^( *)[^\s#]/m.exec(yaml)?.[1] ?? '';
  const edits = IDENTITY_KEYS.flatMap((key) => {
    const entries = frontmatter.entries.filter((entry) => entry.key === key);
    if (entries.length === 0)
      return insertAt(OPENING.length, `${indent}${key}: ${yamlString(identity[key])}\n`);
    return entries
      .filter((entry) => entry.isBroken || entry.value.type !== 'string' || !says(entry, identity[key]))
      .map((entry) => rewritten(entry, identity[key], head));
  });
  const result = applyEdits(head, edits);
  const written = new Frontmatter(result);
  const isWhole =
    frontmatter.entries.every(({ key }) => written.entry(key)) &&
    IDENTITY_KEYS.every((key) =>
      written.entries.some((entry) => entry.key === key && says(entry, identity[key])),
    );
  if (!isWhole)
    throw new Refusal(
      l10n.t(
        'The fields of this frontmatter cannot be carried over. Write each as "key: value" on its own line.',
      ),
    );
  return result;
}

function lossesOf({ yaml, frontmatter, body }: Prompt, { name, description }: Identity): string[] {
  const isKept = (entry: YamlEntry): boolean =>
    entry.value.type === 'null' ||
    (entry.key === 'name'
      ? says(entry, name) || toValidName(entry.value.text) === name
      : says(entry, description));
  const replaced = frontmatter.entries.filter((entry) => isIdentity(entry) && !isKept(entry));
  return [
    ...replaced.map(({ key }) => l10n.t('The {key} in the source was replaced.', { key })),
    ...((yaml + body).includes('\uFFFD')
      ? [l10n.t('The text holds U+FFFD, which may stand for characters read in the wrong encoding.')]
      : []),
  ];
}

/** A SKILL.md with the prompt's fields and its body as typed, under a title if it has none. */
export function mainFromPrompt(text: string, identity: Identity): PromptAsSkill {
  const prompt = readPrompt(text);
  const title = prompt.heading ? '' : `# ${titleOf(identity.name)}\n\n`;
  return {
    text: `${headWith(prompt, identity)}\n${title}${prompt.body}\n`,
    tabStops: [],
    losses: lossesOf(prompt, identity),
  };
}
