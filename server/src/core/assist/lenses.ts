import * as l10n from '@vscode/l10n';
import type { RuleContext } from '../rules/rule';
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

/** One part of what is said about the agents, with its cures. */
export interface Remark {
  readonly text: string;
  readonly cures: readonly Cure[];
}

/** Each cure stands once, right after its remark, so that the first is in sight in a narrow editor too. */
function agentLenses(remarks: readonly Remark[]): Lens[] {
  const span = spanAt(0);
  const lenses: Lens[] = [];
  const offered = new Set<string>();
  for (const { text, cures } of remarks) {
    const before = lenses.at(-1)?.about === 'agents' ? `${lenses.pop()!.title} · ` : '';
    lenses.push({ span, title: before + text, about: 'agents' });
    for (const cure of cures) {
      const key = JSON.stringify(cure);
      if (!offered.has(key)) lenses.push({ span, title: cure.title, about: cure });
      offered.add(key);
    }
  }
  return lenses;
}

/** Until there are `remarks`, the first lens claims nothing, and keeps the text from jumping. */
export function lensesOf(context: RuleContext, remarks?: readonly Remark[]): Lens[] {
  if (context.skill.unreadable) return [];
  const said = remarks ?? [{ text: l10n.t('Looking for agents that offer it…'), cures: [] }];
  return [...agentLenses(said), ...costLenses(context)];
}
