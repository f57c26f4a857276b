import * as l10n from '@vscode/l10n';
import { figure } from '../text/wording';
import type { LengthUnit } from './types';

/** The length of a text as an agent counts it. */
export function measure(text: string, unit: LengthUnit): number {
  if (unit === 'UTF-16 units') return text.length;
  let length = 0;
  for (const character of text) length += sizeOf(character, unit);
  return length;
}

/** "Characters" whatever the unit, as in the findings. Where units disagree, it says how this one counts. */
export function lengthLabel(text: string, unit: LengthUnit): string {
  const length = measure(text, unit);
  const count = figure(length);
  if (unit === 'bytes') return l10n.t('{count} bytes', { count });
  return length === measure(text, 'code points')
    ? l10n.t('{count} characters', { count })
    : l10n.t('{count} characters where an emoji counts as two', { count });
}

/** The longest start of a text within `max`. A cut in UTF-16 units can split a pair, as it does in the agents. */
export function cutTo(text: string, max: number, unit: LengthUnit): string {
  if (unit === 'UTF-16 units') return text.slice(0, max);
  let length = 0;
  let end = 0;
  for (const character of text) {
    length += sizeOf(character, unit);
    if (length > max) break;
    end += character.length;
  }
  return text.slice(0, end);
}

function sizeOf(character: string, unit: 'code points' | 'bytes'): number {
  if (unit === 'code points') return 1;
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x80) return 1;
  if (code < 0x800) return 2;
  return code < 0x10000 ? 3 : 4;
}
