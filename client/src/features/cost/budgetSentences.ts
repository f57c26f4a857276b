import * as l10n from '@vscode/l10n';
import { figure, type AgentBudget } from '../../../../server/src/protocol';
import { joinPresent } from '../../text/labels';

/** "900 tokens", or with a limit "900 of 2,000 tokens". */
export function amountOf(size: number, unit: AgentBudget['unit'], budget?: number): string {
  const count = figure(size);
  if (budget === undefined)
    return unit === 'characters'
      ? l10n.t('{count} characters', { count })
      : l10n.t('{count} tokens', { count });
  const limit = figure(budget);
  return unit === 'characters'
    ? l10n.t('{count} of {limit} characters', { count, limit })
    : l10n.t('{count} of {limit} tokens', { count, limit });
}

export function needOf(agent: AgentBudget): string {
  const count = figure(agent.commands);
  return joinPresent(
    [
      skillsNeed(agent),
      agent.commands > 0 && l10n.t('Commands share the listing, and make up {count} of them.', { count }),
    ],
    ' ',
  );
}

function skillsNeed({ bars, fullTotal, unit, budget, reserved }: AgentBudget): string {
  const amount = amountOf(fullTotal, unit, budget);
  if (bars.length === 1)
    return reserved > 0
      ? l10n.t('1 skill needs {amount}, with the bundled ones.', { amount })
      : l10n.t('1 skill needs {amount}.', { amount });
  const count = figure(bars.length);
  return reserved > 0
    ? l10n.t('{count} skills need {amount}, with the bundled ones.', { count, amount })
    : l10n.t('{count} skills need {amount}.', { count, amount });
}

/** What does not reach the model, if anything, and whether shortening is any use. */
export function lossesOf(agent: AgentBudget): string | undefined {
  return joinPresent([fatesOf(agent), agent.beyondCutting], ' ') || undefined;
}

function fatesOf({ fates, deterministic }: AgentBudget): string | undefined {
  const [hasCut, hasNamed, hasDropped] = [fates.cut > 0, fates['name-only'] > 0, fates.dropped > 0];
  const cut = figure(fates.cut);
  const dropped = figure(fates.dropped);
  const count = figure(fates['name-only']);
  const named = deterministic ? count : l10n.t('about {count}', { count });
  if (hasCut && hasNamed && hasDropped)
    return l10n.t(
      'Of these, {cut} would have the description cut short, and {named} would be listed by name only, and {dropped} would not be listed at all.',
      { cut, named, dropped },
    );
  if (hasCut && hasNamed)
    return l10n.t(
      'Of these, {cut} would have the description cut short, and {named} would be listed by name only.',
      { cut, named },
    );
  if (hasCut && hasDropped)
    return l10n.t(
      'Of these, {cut} would have the description cut short, and {dropped} would not be listed at all.',
      { cut, dropped },
    );
  if (hasNamed && hasDropped)
    return l10n.t(
      'Of these, {named} would be listed by name only, and {dropped} would not be listed at all.',
      { named, dropped },
    );
  if (hasCut) return l10n.t('Of these, {cut} would have the description cut short.', { cut });
  if (hasNamed) return l10n.t('Of these, {named} would be listed by name only.', { named });
  return hasDropped ? l10n.t('Of these, {dropped} would not be listed at all.', { dropped }) : undefined;
}
