import type { Span } from '../text/span';

export interface Completion {
  readonly label: string;
  readonly kind: 'key' | 'value' | 'variable' | 'file' | 'folder' | 'anchor' | 'snippet';
  /** What it replaces. */
  readonly span: Span;
  /** The label unless given. In snippet syntax for a snippet. */
  readonly text?: string;
  /** What further typing is matched against. The label unless given. */
  readonly filterText?: string;
  readonly detail?: string;
  readonly markdown?: string;
  /** Whether more suggestions follow once it is accepted. */
  readonly leadsOn?: boolean;
}
