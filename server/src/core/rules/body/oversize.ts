import type { Fix } from '../../changes/change';
import { excerptOf, type Excerpt } from '../../changes/excerpt';
import { substitutionWarning } from '../../changes/extraction';
import { extractSection } from '../../changes/extractSection';
import { mainSections, type Section } from '../../parse/sections';
import { countLines, sectionCosts } from '../../skill/cost';
import type { Skill } from '../../skill/skill';
import { counted, listed, quoted } from '../../text/wording';
import { countByParts } from '../../tokens/countByParts';

type Unit = 'lines' | 'tokens';

const SECTIONS_NAMED = 3;
/** A smaller section costs little more than the pointer that would replace it. */
const WORTH_MOVING = { lines: 10, tokens: 100 };
/** A section with more than this share of the body is the skill itself, so its parts are offered. */
const MAX_SHARE = 0.9;

/** What to do about a body that is past a limit, naming its largest sections. */
export function adviceOnSize(skill: Skill, unit: Unit): string {
  const sizes = sectionCosts(skill.main).map((section) => ({ section, size: section[unit] }));
  const largest = sizes.sort((a, b) => b.size - a.size).slice(0, SECTIONS_NAMED);
  const names = listed(
    largest.map(({ section, size }) => `${quoted(section.title, 40)} (${counted(size, unit.slice(0, -1))})`),
  );
  return `All of it is loaded whenever the skill is used. Move detail to references/${names ? `; the largest ${largest.length > 1 ? 'sections are' : 'section is'} ${names}` : ''}.`;
}

/** Moves for the sections that save the most, leaving out those that work only in SKILL.md. */
export function extractionFixes(skill: Skill, unit: Unit): Fix[] {
  const { main } = skill;
  const { file, markdown, body } = main;
  const movable = ({ span, children }: Section): Excerpt[] => {
    const isNearlyAll = children.length > 0 && span.end - span.start > body.length * MAX_SHARE;
    if (isNearlyAll || substitutionWarning(skill, span)) return children.flatMap(movable);
    const excerpt = excerptOf(main, span);
    return excerpt ? [excerpt] : [];
  };
  return mainSections(markdown, file.text.length)
    .flatMap(movable)
    .map((excerpt) => ({
      excerpt,
      size: unit === 'lines' ? countLines(file, excerpt.span) : countByParts(file.slice(excerpt.span)),
    }))
    .filter(({ size }) => size >= WORTH_MOVING[unit])
    .sort((a, b) => b.size - a.size)
    .slice(0, SECTIONS_NAMED)
    .map(({ excerpt, size }) =>
      extractSection(
        skill,
        excerpt,
        (path) => `Extract ${quoted(excerpt.title, 40)} (${counted(size, unit.slice(0, -1))}) to ${path}`,
      ),
    );
}
