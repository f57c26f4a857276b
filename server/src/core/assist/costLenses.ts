import * as l10n from '@vscode/l10n';
import { measure } from '../agents/measure';
import type { RuleContext } from '../rules/rule';
import { bodyLines, bodyTokens, descriptionTokens } from '../skill/cost';
import { MAX_DESCRIPTION_LENGTH } from '../skill/name';
import { tokenAmount } from '../text/amounts';
import { spanAt } from '../text/span';
import { figure } from '../text/wording';
import type { Lens } from './lenses';

/** What the description and the body cost, above each. */
export function costLenses({ skill, settings: { limits } }: RuleContext): Lens[] {
  const { main, frontmatter } = skill;
  const lenses: Lens[] = [];
  const description = frontmatter.entry('description');
  if (description) {
    const characters = l10n.t('{count} / {limit} characters', {
      count: figure(measure(skill.description, 'code points')),
      limit: figure(MAX_DESCRIPTION_LENGTH),
    });
    lenses.push({
      span: description.keySpan,
      title: `≈ ${tokenAmount(descriptionTokens(skill))} · ${characters}`,
      about: 'cost',
    });
  }
  const lines = l10n.t('{count} / {limit} lines', {
    count: figure(bodyLines(main)),
    limit: figure(limits.bodyLines),
  });
  const tokens = l10n.t('≈ {count} / {limit} tokens', {
    count: figure(bodyTokens(main)),
    limit: figure(limits.bodyTokens),
  });
  const firstText = main.bodyStart + Math.max(0, main.body.search(/\S/));
  return [...lenses, { span: spanAt(firstText), title: `${lines} · ${tokens}`, about: 'cost' }];
}
