import * as l10n from '@vscode/l10n';
import type { RuleContext } from '../rules/rule';
import { groupBy } from '../text/groupBy';
import { spanAt, type Span } from '../text/span';
import { costLenses } from './costLenses';

/** A step that would have an agent offer a skill. A line counts from 0. */
export type Cure = { readonly title: string } & (
  | { readonly kind: 'link' | 'move' }
  | { readonly kind: 'open'; readonly file: string; readonly line?: number }
);

export interface Lens {
  readonly span: Span;
  readonly title: string;
  /** What a click shows, or does. */
  readonly about: 'agents' | 'cost' | Cure;
}

interface Verdict {
  readonly summary: string;
  readonly counted: readonly { readonly cures: readonly Cure[] }[];
}

/** Until there is a `verdict`, its lens claims nothing, and keeps the text from jumping. */
export function lensesOf(context: RuleContext, verdict?: Verdict): Lens[] {
  if (context.skill.unreadable) return [];
  const span = spanAt(0);
  const cures = groupBy(verdict?.counted.flatMap((agent) => agent.cures) ?? [], (cure) =>
    JSON.stringify(cure),
  );
  return [
    { span, title: verdict?.summary ?? l10n.t('Looking for agents that offer it…'), about: 'agents' },
    ...[...cures.values()].map(([cure]) => ({ span, title: cure.title, about: cure })),
    ...costLenses(context),
  ];
}
