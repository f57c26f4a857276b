import * as l10n from '@vscode/l10n';
import { figure, type SkillRow } from '../../../../server/src/protocol';
import { joinPresent, shortFigure } from '../../text/labels';

/** The tokens that are always loaded, then those of the body. Under an agent, they are that agent's own. */
export function costText({ tokens }: SkillRow, agent?: string): string {
  const { listing, body } = agent ? (tokens.byAgent[agent] ?? {}) : tokens;
  if (listing === undefined) return '';
  return `≈ ${shortFigure(listing)}${body === undefined ? '' : ` + ${shortFigure(body)}`}`;
}

/** The same in words, with Claude's estimate where an agent of Claude's finds the skill. */
export function costInWords({ listing, body, byAgent }: SkillRow['tokens']): string {
  if (listing === undefined || body === undefined)
    return listing ? l10n.t('≈ {listing} tokens always', { listing: figure(listing) }) : '';
  const claude = Object.values(byAgent).find(({ isClaude }) => isClaude);
  const counts = { listing: figure(listing), body: figure(body) };
  return joinPresent(
    [
      listing > 0
        ? l10n.t('≈ {listing} tokens always, {body} more when chosen', counts)
        : l10n.t('≈ {body} tokens when used, and none until then', counts),
      claude &&
        l10n.t('Claude ≈ {listing} + {body}', {
          listing: figure(claude.listing ?? 0),
          body: figure(claude.body ?? 0),
        }),
    ],
    ' · ',
  );
}
