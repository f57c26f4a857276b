import type { BudgetParams, Budgets } from '../../../../server/src/protocol';

/** What the user has chosen on the Context Budget page. */
export interface BudgetChoices extends BudgetParams {
  readonly agent?: string;
}

export interface BudgetMessage extends Budgets {
  readonly choices: BudgetChoices;
}

/** From a page to the extension. */
export type PageRequest =
  | { readonly kind: 'ready' }
  | { readonly kind: 'open'; readonly file: string; readonly line?: number }
  | { readonly kind: 'choose'; readonly choices: BudgetChoices };
