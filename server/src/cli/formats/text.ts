import { counted, figure, printable } from '../../core/text/wording';
import { colours } from '../command';
import { tally, type Located } from './located';

const PAINT = { error: colours.red, warning: colours.yellow, info: colours.blue };
const WIDE = /[\u1100-\u115F\u2E80-\uA4CF\uAC00-\uD7A3\uF900-\uFAFF\uFF00-\uFF60]/g;

function columnsOf(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0);
}

/** One finding with its code frame. */
function asFrame({ finding, excerpt }: Located): string {
  const { file, line, column, severity, message, rule } = finding;
  const paint = PAINT[severity];
  const [before = '', marked = '', after = ''] = [excerpt.before, excerpt.marked, excerpt.after].map((part) =>
    printable(part.replaceAll('\t', '  ')),
  );
  const gutter = String(line).padStart(5);
  return [
    `${colours.bold(`${printable(file)}:${line}:${column}`)} ${paint(severity)} ${colours.dim(rule)}`,
    `  ${message}`,
    `${colours.dim(`${gutter} |`)} ${before}${marked}${after}`,
    `${colours.dim(`${' '.repeat(gutter.length)} |`)} ${' '.repeat(columnsOf(before))}${paint('^'.repeat(Math.max(1, columnsOf(marked))))}`,
    '',
  ].join('\n');
}

export function asText(findings: readonly Located[], skillCount: number): string {
  const { error, warning, info } = tally(findings);
  const fixable = findings.filter(({ isFixable }) => isFixable).length;
  const outcome =
    findings.length > 0
      ? `${counted(error, 'error')}, ${counted(warning, 'warning')}, ${figure(info)} info`
      : 'no problems';
  const hint = fixable > 0 ? ` --fix mends ${figure(fixable)}.` : '';
  return [...findings.map(asFrame), `${counted(skillCount, 'skill')} checked: ${outcome}.${hint}`].join('\n');
}
