import * as l10n from '@vscode/l10n';
import { textFix } from '../../changes/change';
import { oncePer } from '../../text/oncePer';
import { sentences } from '../../text/sentences';
import { spanAt } from '../../text/span';
import type { TextFile } from '../../text/textFile';
import { figure, quoted } from '../../text/wording';
import type { Report, Rule } from '../rule';
import { decodeLeniently } from './decodeLeniently';

/** Without the `u` flag, which would make this scan of every document several times slower. */
const SUSPECT =
  /[\u200B-\u200D\u2060-\u2064\u202D\u202E\u2066-\u2068\u202A\u202B\uFEFF\uDB40]|[\uFE00-\uFE0F]{3}/g;
const RUN =
  /[\u{E0000}-\u{E007F}]+|[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]{3,}|[\u200B-\u200D\u2060-\u2064\uFEFF]{8,}|[\u202A\u202B\u202D\u202E\u2066-\u2068][^\u202C\u2069\r\n]{0,500}[\u202C\u2069]?/uy;
const FLAG_TAGS = /^[\u{E0061}-\u{E007A}\u{E0030}-\u{E0039}]{3,7}\u{E007F}$/u;
const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;

/** Zero-width characters hide text as bits: one character for 0 and another for 1. */
function fromBits(codes: readonly number[]): string | undefined {
  const readings = [...new Set(codes)].slice(0, 2).map((one) => {
    const bits = codes
      .slice(0, 1600)
      .map((code) => Number(code === one))
      .join('');
    return decodeLeniently((bits.match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2)));
  });
  return readings.find((text) => /^[^\p{Cc}\uFFFD]+$/u.test(text));
}

function describeRun(length: number, spelt: string | undefined): string {
  const count = figure(length);
  const text = spelt && quoted(spelt, 200);
  const ofOne = text
    ? l10n.t('1 invisible character here spells {text}.', { text })
    : l10n.t('1 invisible character here may carry text.');
  const ofMany = text
    ? l10n.t('{count} invisible characters here spell {text}.', { count, text })
    : l10n.t('{count} invisible characters here may carry text.', { count });
  return sentences(length === 1 ? ofOne : ofMany, l10n.t('The model reads what a person cannot see.'));
}

function explain(run: string, file: TextFile, offset: number): string | undefined {
  const codes = Array.from(run, (character) => character.codePointAt(0)!);
  const first = codes[0]!;
  if (first >= 0xe0000 && first <= 0xe007f) {
    const isFlag = file.text.endsWith('\u{1F3F4}', offset) && FLAG_TAGS.test(run);
    return isFlag
      ? undefined
      : describeRun(codes.length, decodeLeniently(codes.map((code) => code - 0xe0000)));
  }
  if (first >= 0xe0100 || (first >= 0xfe00 && first <= 0xfe0f)) {
    return new Set(codes).size === 1
      ? undefined
      : describeRun(
          codes.length,
          decodeLeniently(codes.map((code) => (code >= 0xe0100 ? code - 0xe0100 + 16 : code - 0xfe00))),
        );
  }
  if (!/[\u202A-\u202E\u2066-\u2068]/.test(run[0]!)) return describeRun(codes.length, fromBits(codes));
  const reorders = /[\u202E\u202B\u2067]/.test(run);
  if (!reorders || RIGHT_TO_LEFT.test(file.text.slice(Math.max(0, offset - 80), offset + run.length + 80)))
    return undefined;
  return l10n.t(
    'A direction-changing character shows this text in another order than the model reads it: {text}.',
    { text: quoted(run.replace(/\p{Bidi_Control}/gu, ''), 200) },
  );
}

const hiddenIn = oncePer((file: TextFile): Report[] => {
  const reports: Report[] = [];
  SUSPECT.lastIndex = 0;
  for (let suspect; (suspect = SUSPECT.exec(file.text));) {
    RUN.lastIndex = suspect.index;
    const run = RUN.exec(file.text)?.[0];
    if (!run) continue;
    SUSPECT.lastIndex = RUN.lastIndex;
    const message = explain(run, file, suspect.index);
    const span = spanAt(suspect.index, run.length);
    const visible = run.replace(/[\p{Default_Ignorable_Code_Point}]/gu, '');
    if (message)
      reports.push({
        file,
        span,
        message,
        fixes: [textFix(l10n.t('Remove the invisible characters'), false, file, { span, text: visible })],
      });
  }
  return reports;
});

export const hiddenText: Rule = {
  id: 'hidden-text',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      'Invisible and direction-changing characters can carry instructions that the model reads and a reviewer does not. Joiners in emoji and in scripts that use them are fine.',
    ),
  flags: { body: 'Sort the invoices.\u{E0068}\u{E0069}' },
  passes: { body: 'Sort the invoices. 👩‍💻' },
  check: ({ skill }) => skill.graph.documents.flatMap(({ file }) => hiddenIn(file)),
};
