import type { SkillRow } from '../../../../server/src/protocol';

const VISIBLE_LENGTH = 70;
const LEAD_IN = 25;

/** Every word must occur in the name, description, state or folder. */
export function matching(rows: readonly SkillRow[], filter: string): readonly SkillRow[] {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return rows;
  return rows.filter(({ name, description, state, place, plugin = '' }) => {
    const text = `${name} ${description} ${state.text} ${place} ${plugin}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

/** The picker shows one line, so a match further on is brought into view. */
export function excerpt(description: string, query: string): string {
  const at = description.toLowerCase().indexOf(query.trim().toLowerCase().split(/\s+/)[0]!);
  if (at < VISIBLE_LENGTH) return description;
  const space = description.indexOf(' ', at - LEAD_IN);
  return `…${description.slice(space >= 0 && space < at ? space + 1 : at)}`;
}
