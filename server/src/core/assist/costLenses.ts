import * as l10n from '@vscode/l10n';
import { measure } from '../agents/measure';
import type { RuleContext } from '../rules/rule';
import { compactionCut } from '../skill/compaction';
import { bodyClaudeTokens, bodyLines, bodyTokens, descriptionTokens } from '../skill/cost';
import { MAX_DESCRIPTION_LENGTH } from '../skill/name';
import { tokenAmount } from '../text/amounts';
import { spanAt } from '../text/span';
import { figure } from '../text/wording';
import { estimateClaudeTokens } from '../tokens/claude';
import type { Lens } from './lenses';

function forClaude(tokens: number): string {
  return l10n.t('Claude ≈ {count}', { count: figure(tokens) });
}

/** What the description and the body cost, above each, and a mark where compaction cuts the body. */
export function costLenses({ skill, targets, settings: { limits } }: RuleContext): Lens[] {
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
      title: `≈ ${tokenAmount(descriptionTokens(skill))} · ${forClaude(estimateClaudeTokens(skill.description))} · ${characters}`,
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
  lenses.push({
    span: spanAt(firstText),
    title: `${lines} · ${tokens} · ${forClaude(bodyClaudeTokens(main))}`,
    about: 'cost',
  });
  const cut = compactionCut(skill, targets.agents);
  if (cut) {
    const title = l10n.t('After compaction, {agent} keeps the skill only to about here', {
      agent: cut.agent.label,
    });
    lenses.push({ span: spanAt(cut.offset), title, about: 'cost' });
  }
  return lenses;
}
