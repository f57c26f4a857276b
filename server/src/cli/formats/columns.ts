import { eastAsianWidth } from 'get-east-asian-width';

/** How many columns a printable text takes in a terminal. */
export function columnsOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let columns = 0;
  // Not string-width: its first use of Intl.Segmenter would slow every short run.
  for (const character of text.replace(/[\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}]/gu, ''))
    columns += eastAsianWidth(character.codePointAt(0)!);
  return columns;
}
