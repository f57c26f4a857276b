import type { RuleContext } from '../rules/rule';
import { spanAt, type Span } from '../text/span';
import { costLenses } from './costLenses';
import { loadSummary } from './inspect';

export interface Lens {
  readonly span: Span;
  readonly title: string;
  readonly about: 'agents' | 'cost';
}

export function lensesOf(context: RuleContext): Lens[] {
  const { skill } = context;
  if (skill.unreadable) return [];
  return [{ span: spanAt(0), title: loadSummary(skill), about: 'agents' }, ...costLenses(context)];
}
