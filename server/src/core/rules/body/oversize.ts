import { sectionCosts } from '../../skill/cost';
import type { Skill } from '../../skill/skill';
import { counted, listed, quoted } from '../../text/wording';

const SECTIONS_NAMED = 3;

/** What to do about a body that is past a limit, naming its largest sections. */
export function adviceOnSize(skill: Skill, unit: 'lines' | 'tokens'): string {
  const sizes = sectionCosts(skill.main).map((section) => ({ title: section.title, size: section[unit] }));
  const largest = sizes.sort((a, b) => b.size - a.size).slice(0, SECTIONS_NAMED);
  const names = listed(
    largest.map(({ title, size }) => `${quoted(title, 40)} (${counted(size, unit.slice(0, -1))})`),
  );
  return `All of it is loaded whenever the skill is used. Move detail to references/${names ? `; the largest ${largest.length > 1 ? 'sections are' : 'section is'} ${names}` : ''}.`;
}
