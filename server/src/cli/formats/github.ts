import { printable } from '../../core/text/wording';
import { pathInCheckout, type Located } from './located';

const COMMANDS = { error: 'error', warning: 'warning', info: 'notice' };

function escaped(text: string, special: RegExp): string {
  return printable(text.replace(special, encodeURIComponent));
}

/** Workflow commands, which GitHub Actions shows as annotations. */
export function asGithub(findings: readonly Located[]): string {
  return findings
    .map(({ finding: { file, line, column, endLine, endColumn, rule, severity, message } }) => {
      // GitHub takes columns only for an annotation on one line.
      const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : '';
      const place = `file=${escaped(pathInCheckout(file), /[%\r\n:,]/g)},line=${line},endLine=${endLine}${columns}`;
      return `::${COMMANDS[severity]} ${place},title=${rule}::${escaped(message, /[%\r\n]/g)}`;
    })
    .join('\n');
}
