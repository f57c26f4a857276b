/** The spellings of true that some agent takes. */
export const TRUE_WORDS: readonly string[] = ['true', 'yes', 'on', '1'];
const FALSE_WORDS: readonly string[] = ['false', 'no', 'off', '0'];

/** In any case. */
export function isTrueWord(text: string): boolean {
  return TRUE_WORDS.includes(text.toLowerCase());
}

export function isBooleanWord(text: string): boolean {
  return isTrueWord(text) || FALSE_WORDS.includes(text.toLowerCase());
}
