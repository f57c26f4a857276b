import { distance } from 'fastest-levenshtein';

function bare(word: string): string {
  return word.toLowerCase().replace(/[-_ ]/g, '');
}

/** The candidate that `word` is most likely a misspelling of, ignoring case and separators. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = bare(word);
  let best: string | undefined;
  let bestDistance = typed.length < 4 ? 1 : typed.length < 7 ? 2 : 3;
  for (const candidate of candidates) {
    const wanted = bare(candidate);
    if (Math.abs(wanted.length - typed.length) >= bestDistance) continue;
    const edits = isOneSwap(typed, wanted) ? 1 : distance(typed, wanted);
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best;
}

function isOneSwap(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (
    at + 1 < a.length && a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2)
  );
}
