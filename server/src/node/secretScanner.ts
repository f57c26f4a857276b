import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { LineIndex } from '../core/text/lineIndex';
import type { SecretHit } from '../core/project/contents/contents';
import { findNamedSecrets } from './namedSecrets';
import { isPlaceholder } from './secretPlaceholders';

interface Match {
  readonly start: number;
  readonly kind: string;
  readonly value: string;
}

/** secretlint compares each hit with every other, so a large file goes in pieces. The overlap holds any one token. */
const PIECE = { length: 20_000, overlap: 2_000 };
const MAX_HITS = 20;

// Without its filter, a comment in the file cannot turn the scan off.
const RULES = rules
  .filter(({ meta }) => !meta.id.endsWith('-filter-comments'))
  .map((rule) => ({
    id: rule.meta.id,
    rule,
    options: { enableIDScanRule: true },
    allowMessageIds: rule.meta.id.endsWith('-aws') ? ['AWSAccountID'] : [],
  }));

/** What the releases of secretlint that run on Node 20 do not know. The value is the first group. findSecrets.ts has the words for each kind. */
const FURTHER_KINDS: readonly (readonly [string, RegExp])[] = [
  ['stripe', /\b([sr]k_live_[A-Za-z\d]{24,250})\b/g],
  ['google', /\b(AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{50,500})(?![\w-])/g],
  ['api-key', /(?<![\w-])(sk-(?:[a-z\d]{2,8}-){0,2}[A-Za-z\d]{32,200})(?![\w-])/g],
  [
    'api-key',
    /\b((?:(?:hf|gsk|r8|whsec|dop_v1|lin_api|sbp)_|ntn_\d{11})[A-Za-z\d]{32,200}|(?:xai|pplx|tvly)-[A-Za-z\d]{32,200})\b/g,
  ],
  ['jwt', /(?<![\w-])(eyJ[\w-]{10,500}\.eyJ[\w-]{10,1400}\.[\w-]{40,700})/g],
  // A line of a cookie jar, and a header.
  [
    'cookie',
    /\b(?:TRUE|FALSE) \d{1,18} [\w.-]{0,40}(?:sess|sid|auth|token)[\w.-]{0,40} ((?=\S{0,40}\d)[\w%.:+/=-]{24,500})/gi,
  ],
  ['cookie', /\bcookie["']?: [^\n]{0,200}?(?:sess|sid)\w{0,10}=((?=\S{0,40}\d)[\w%.:+/=-]{24,500})/gi],
];

const AS_ASCII = Uint8Array.from({ length: 256 }, (_, byte) =>
  /[\n\r -~]/.test(String.fromCharCode(byte)) ? byte : 0x20,
);

/** Secrets are ASCII. Other bytes become spaces, so that a token is found in any encoding, in Chinese prose and in a database. */
function asciiOf(bytes: Uint8Array): string {
  const isUtf16 = /^(?:fffe|feff|(?:(?!00)..00){4})/.test(Buffer.from(bytes.subarray(0, 8)).toString('hex'));
  const kept = isUtf16 ? bytes.filter(Boolean) : bytes;
  return Buffer.from(kept.map((byte) => AS_ASCII[byte]!)).toString('latin1');
}

/** Code that is kept in a string, as in a notebook, is searched as the code that it is. Lines keep their numbers. */
function unescaped(text: string): string {
  return text
    .replace(/\\{1,4}[nrt]/g, ' ')
    .replace(/\\{1,7}(?=["'/])/g, '')
    .replace(/\\u002[27]|&(?:quot|apos|#34|#39|#x27);/g, '"');
}

async function matchesIn(path: string, content: string): Promise<Match[]> {
  const { messages } = await lintSource({
    // With no extension given, no rule goes to the disk.
    source: { content, filePath: path, contentType: 'text' },
    options: { config: { rules: RULES }, noPhysicFilePath: true },
  });
  const known = messages.map(({ message, range: [start, end], data = {} }): Match => {
    // A range does not always cover the secret, but the longest of a message's values is it.
    const [value] = Object.values(data)
      .map(String)
      .sort((a, b) => b.length - a.length);
    // The secret follows the colon.
    const kind = /^found ([\w '-]+?)(?:\(.*?\))? ?:/.exec(message)?.[1] ?? 'unnamed';
    return { start, kind, value: value ?? content.slice(start, end) };
  });
  const further = FURTHER_KINDS.flatMap(([kind, pattern]) =>
    [...content.matchAll(pattern)].map((match) => ({ start: match.index, kind, value: match[1]! })),
  );
  const named = findNamedSecrets(content).map((secret) => ({ ...secret, kind: 'assigned' }));
  return [...known, ...further, ...named].filter(({ value }) => !isPlaceholder(value));
}

/** The first lines of a file that seem to hold a secret. */
export async function scanForSecrets(path: string, bytes: Uint8Array): Promise<SecretHit[]> {
  const text = unescaped(asciiOf(bytes));
  const kindByLine = new Map<number, string>();
  let lines: LineIndex | undefined;
  for (let from = 0; from < text.length && kindByLine.size < MAX_HITS; from += PIECE.length) {
    for (const { start, kind } of await matchesIn(
      path,
      text.slice(from, from + PIECE.length + PIECE.overlap),
    )) {
      const line = (lines ??= new LineIndex(text)).lineAt(from + start);
      if (start < PIECE.length && !kindByLine.has(line)) kindByLine.set(line, kind);
    }
  }
  return [...kindByLine]
    .map(([line, kind]) => ({ line, kind }))
    .sort((a, b) => a.line - b.line)
    .slice(0, MAX_HITS);
}
