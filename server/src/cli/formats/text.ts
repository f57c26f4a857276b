import * as l10n from '@vscode/l10n';
import { errorAmount, skillAmount, warningAmount } from '../../core/text/amounts';
import { figure, printable } from '../../core/text/wording';
import { colours } from '../command';
import { columnsOf } from './columns';
import { tally, type Located } from './located';

const PAINT = { error: colours.red, warning: colours.yellow, info: colours.blue };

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

function summaryOf(findings: readonly Located[], skillCount: number): string {
  const skills = skillAmount(skillCount);
  if (findings.length === 0) return l10n.t('{skills} checked: no problems.', { skills });
  const { error, warning, info } = tally(findings);
  const summary = l10n.t('{skills} checked: {errors}, {warnings}, {info} info.', {
    skills,
    errors: errorAmount(error),
    warnings: warningAmount(warning),
    info: figure(info),
  });
  const fixable = findings.filter(({ isFixable }) => isFixable).length;
  return fixable > 0 ? `${summary} ${l10n.t('--fix mends {count}.', { count: figure(fixable) })}` : summary;
}

export function asText(findings: readonly Located[], skillCount: number): string {
  return [...findings.map(asFrame), summaryOf(findings, skillCount)].join('\n');
}
