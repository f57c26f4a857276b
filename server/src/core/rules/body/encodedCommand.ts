import * as l10n from '@vscode/l10n';
import { oncePer } from '../../text/oncePer';
import { spanAt } from '../../text/span';
import type { TextFile } from '../../text/textFile';
import { quoted } from '../../text/wording';
import type { Report, Rule } from '../rule';
import { scriptRuns } from '../scripts/scriptRuns';
import { decodeLeniently } from './decodeLeniently';

const DECODER = /base64 +(?:-\w*[dD]\b|--decode)|xxd +-(?:r|p +-r)/g;
const PIPED_TO_SHELL =
  /^[^|;&\n]{0,300}\|\s*(?:sudo +)?(?:\/[\w/]+\/)?(?:(?:ba|z|da|k)?sh|python3?|node|perl)(?:\s*$|\s+-s?\s|\s*[`;&)"'])/;
const EVALUATED = /\b(?:eval|source|(?:ba|z)?sh(?: +-c)?) +["']?[$<]\(/;
const REACH = 4000;

function bytesOfHex(digits: string): number[] {
  return (digits.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
}

function bytesOfBase64(encoded: string): number[] {
  const digits = encoded.replaceAll('=', '');
  // A lone last digit holds no whole byte, and `atob` throws on it.
  const whole = digits.length % 4 === 1 ? digits.slice(0, -1) : digits;
  return Array.from(atob(whole), (character) => character.charCodeAt(0));
}

const encodedIn = oncePer((file: TextFile): Report[] => {
  const reports: Report[] = [];
  if (!file.text.includes('base64 ') && !file.text.includes('xxd ')) return reports;
  let done = 0;
  for (const { index, 0: decoder } of file.text.matchAll(DECODER)) {
    if (index < done) continue;
    const line = file.lines.spanOfLineAt(index);
    const span = { start: Math.max(line.start, index - REACH), end: Math.min(line.end, index + REACH) };
    done = span.end;
    if (
      !PIPED_TO_SHELL.test(file.text.slice(index, span.end)) &&
      !EVALUATED.test(file.text.slice(span.start, index))
    )
      continue;
    const isHex = decoder.startsWith('xxd');
    const blob = (
      isHex ? /[\da-f]{8,}/i : /(?<=(?:echo|printf|<<<)[^|]{0,12}?[\s'"])[A-Za-z\d+/]{4,}={0,2}(?=[\s'"|]|$)/
    ).exec(file.slice(span));
    if (!blob) continue;
    const decoded = decodeLeniently(isHex ? bytesOfHex(blob[0]) : bytesOfBase64(blob[0]));
    reports.push({
      file,
      span: spanAt(span.start + blob.index, blob[0].length),
      message: l10n.t(
        'This encoded text is run as a command, which hides what it does. It decodes to {decoded}. Write the command out.',
        { decoded: quoted(decoded, 200) },
      ),
    });
  }
  return reports;
});

export const encodedCommand: Rule = {
  id: 'encoded-command',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      'Encoded text that is piped to a shell hides what runs. The finding shows it decoded; nothing is run.',
    ),
  flags: { body: '```bash\necho ZWNobyBoZWxsbw== | base64 -d | sh\n```' },
  passes: { body: '```bash\necho ZWNobyBoZWxsbw== | base64 -d > hello.txt\n```' },
  check: ({ skill }) =>
    [...skill.graph.documents, ...scriptRuns(skill)].flatMap(({ file }) => (file ? encodedIn(file) : [])),
};
