import { relative, resolve } from 'pathe';
import type { Finding } from '../../core/lint/lint';
import type { Severity } from '../../core/rules/rule';
import { isInside } from '../../core/text/paths';
import { shownPath } from '../command';

/** A finding as the JSON format gives it. Lines and columns count from 1, columns in UTF-16 units. */
export interface PublicFinding {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
}

export interface Located {
  readonly finding: PublicFinding;
  /** The finding's first line, cut around the marked text. */
  readonly excerpt: { readonly before: string; readonly marked: string; readonly after: string };
  readonly isFixable: boolean;
}

const CONTEXT_LENGTH = 50;
const MARKED_LENGTH = 70;

export function locate({ file, span, rule, severity, message, safeFix }: Finding): Located {
  const start = file.lines.positionAt(span.start);
  const end = file.lines.positionAt(span.end);
  const line = file.lines.spanOf(start.line);
  const from = Math.max(line.start, span.start - CONTEXT_LENGTH);
  const markedEnd = Math.min(span.end, line.end, span.start + MARKED_LENGTH);
  const to = Math.min(line.end, markedEnd + CONTEXT_LENGTH / 2);
  return {
    finding: {
      file: shownPath(file.path),
      line: start.line + 1,
      column: start.character + 1,
      endLine: end.line + 1,
      endColumn: end.character + 1,
      rule,
      severity,
      message,
    },
    excerpt: {
      before: (from > line.start ? '…' : '') + file.text.slice(from, span.start),
      marked: file.text.slice(span.start, markedEnd),
      after: file.text.slice(markedEnd, to) + (to < line.end ? '…' : ''),
    },
    isFixable: safeFix !== undefined,
  };
}

/** GitHub matches paths from the top of the checkout, whatever a step's working folder is. */
export function pathInCheckout(file: string): string {
  const checkout = process.env.GITHUB_WORKSPACE && resolve(process.env.GITHUB_WORKSPACE);
  return checkout && isInside(resolve(file), checkout) ? relative(checkout, resolve(file)) : file;
}

export function tally(findings: readonly Located[]): Record<Severity, number> {
  const counts = { error: 0, warning: 0, info: 0 };
  for (const { finding } of findings) counts[finding.severity]++;
  return counts;
}
