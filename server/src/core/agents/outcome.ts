import * as l10n from '@vscode/l10n';
import type { LoadStatus, Reading } from './types';

/** A status told more finely: `harmed` loads with fields lost, `cut` is listed with text lost, and only the user starts a `manual` one. */
export type Outcome = LoadStatus | 'harmed' | 'cut' | 'manual';

/** What an agent does with a skill's text. The lens, the preview, `inspect`, `list` and the tree all show this. */
export function outcomeOf(reading: Reading): Outcome {
  const { status, effects } = reading;
  if (status === 'rejected' || status === 'unknown') return status;
  if (effects.some(({ kind }) => kind === 'loses-fields')) return 'harmed';
  if (status === 'listed') return effects.some(({ kind }) => kind === 'cuts') ? 'cut' : status;
  return isManualOnly(reading) ? 'manual' : status;
}

export function isManualOnly({ effects }: Reading): boolean {
  return effects.some(
    ({ kind, cause, key }) =>
      kind === 'unlists' && cause === 'setting' && (key === undefined || key === 'disable-model-invocation'),
  );
}

export function losesText(outcome: string): outcome is 'harmed' | 'cut' {
  return outcome === 'harmed' || outcome === 'cut';
}

export function outcomeWords(): Record<Outcome, string> {
  return {
    rejected: l10n.t('rejected'),
    harmed: l10n.t('fields lost'),
    cut: l10n.t('text lost'),
    manual: l10n.t('manual only'),
    unlisted: l10n.t('not listed'),
    listed: l10n.t('listed'),
    unknown: l10n.t('unknown'),
  };
}
