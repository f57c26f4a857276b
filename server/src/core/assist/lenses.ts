import { measure } from '../agents/measure';
import type { RuleContext } from '../rules/rule';
import { bodyLines, bodyTokens, descriptionTokens } from '../skill/cost';
import { MAX_DESCRIPTION_LENGTH } from '../skill/name';
import { spanAt, type Span } from '../text/span';
import { counted, figure } from '../text/wording';
import { loadSummary } from './inspect';

export interface Lens {
  readonly span: Span;
  readonly title: string;
  readonly about: 'agents' | 'cost';
}

export function lensesOf({ skill, settings: { limits } }: RuleContext): Lens[] {
  if (skill.unreadable) return [];
  const { main, frontmatter } = skill;
  const lenses: Lens[] = [{ span: spanAt(0), title: loadSummary(skill), about: 'agents' }];
  const description = frontmatter.entry('description');
  if (description) {
    const characters = `${figure(measure(skill.description, 'code points'))} / ${figure(MAX_DESCRIPTION_LENGTH)} characters`;
    lenses.push({
      span: description.keySpan,
      title: `≈ ${counted(descriptionTokens(skill), 'token')} · ${characters}`,
      about: 'cost',
    });
  }
  const lines = `${figure(bodyLines(main))} / ${figure(limits.bodyLines)} lines`;
  const tokens = `≈ ${figure(bodyTokens(main))} / ${figure(limits.bodyTokens)} tokens`;
  const firstText = main.bodyStart + Math.max(0, main.body.search(/\S/));
  return [...lenses, { span: spanAt(firstText), title: `${lines} · ${tokens}`, about: 'cost' }];
}
