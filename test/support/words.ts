/** A text's words in any script, as a multiset: sorted, with their repeats. */
export function wordsIn(text) {
  return (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).sort();
}
