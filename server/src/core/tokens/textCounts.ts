/** The counts of a text from which Claude's tokens are estimated. */
export interface TextCounts {
  /** By o200k_base. */
  tokens: number;
  /** Runs of ASCII letters. */
  words: number;
  letters: number;
  capitals: number;
  digits: number;
  han: number;
  lineBreakRuns: number;
  punctuationRuns: number;
  /** UTF-16 units beyond ASCII that are not Han. */
  others: number;
}

type Kind = 'letter' | 'digit' | 'han' | 'line-break' | 'punctuation' | 'space' | 'other';

function kindOf(code: number): Kind {
  if (code > 0x7f) return code >= 0x4e00 && code <= 0x9fff ? 'han' : 'other';
  if ((code >= 0x61 && code <= 0x7a) || isCapital(code)) return 'letter';
  if (code >= 0x30 && code <= 0x39) return 'digit';
  if (code === 0x0a || code === 0x0d) return 'line-break';
  return code <= 0x20 ? 'space' : 'punctuation';
}

function isCapital(code: number): boolean {
  return code >= 0x41 && code <= 0x5a;
}

export function textCounts(text: string, tokens: number): TextCounts {
  const counts: TextCounts = {
    tokens,
    words: 0,
    letters: 0,
    capitals: 0,
    digits: 0,
    han: 0,
    lineBreakRuns: 0,
    punctuationRuns: 0,
    others: 0,
  };
  let previous: Kind = 'space';
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const kind = kindOf(code);
    const startsRun = kind !== previous;
    previous = kind;
    if (kind === 'letter') {
      counts.letters++;
      if (startsRun) counts.words++;
      if (isCapital(code)) counts.capitals++;
    } else if (kind === 'digit') counts.digits++;
    else if (kind === 'han') counts.han++;
    else if (kind === 'other') counts.others++;
    else if (kind === 'line-break' && startsRun) counts.lineBreakRuns++;
    else if (kind === 'punctuation' && startsRun) counts.punctuationRuns++;
  }
  return counts;
}
