import type { Fix } from '../changes/change';
import type { Config } from '../config/config';
import { RULES } from '../rules';
import type { Report, Rule, RuleContext, Severity } from '../rules/rule';
import { unreadableFile } from '../rules/files/unreadableFile';
import { spanAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import { figure, messageOf, printable } from '../text/wording';

export interface Finding {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly file: TextFile;
  readonly span: Span;
  readonly fixes: () => readonly Fix[];
  /** The fix that may run unattended. */
  readonly safeFix?: Fix;
}

/** Not among the rules, because a broken skillwright.json could not turn it off. */
export const CONFIG_RULE = {
  id: 'invalid-config',
  severity: 'error',
  why: 'A skillwright.json with a mistake in it decides nothing: the default settings apply, and --fix leaves its skills alone.',
} as const;
const MAX_FINDINGS_PER_RULE = 200;

/** Runs every rule that is on. The findings come by file, SKILL.md first, then by position. */
export function lint(context: RuleContext): Finding[] {
  const { skill, settings } = context;
  const findings: Finding[] = [];
  for (const rule of skill.unreadable ? [unreadableFile] : RULES) {
    const level = settings.rules[rule.id];
    if (level === 'off') continue;
    for (const { file = skill.main.file, span, message, severity, fixes = [] } of reportsOf(rule, context)) {
      findings.push({
        rule: rule.id,
        severity: level ?? severity ?? rule.severity,
        message: printable(message),
        file,
        span,
        fixes: () => (typeof fixes === 'function' ? fixes() : fixes),
        safeFix: typeof fixes === 'function' ? undefined : fixes.find(({ isSafe }) => isSafe),
      });
    }
  }
  const placeOf = ({ file }: Finding): string => (file === skill.main.file ? '' : file.path);
  return findings.sort((a, b) =>
    a.file === b.file ? a.span.start - b.span.start : placeOf(a) < placeOf(b) ? -1 : 1,
  );
}

function reportsOf(rule: Rule, context: RuleContext): Report[] {
  const reports: Report[] = [];
  try {
    for (const report of rule.check(context)) {
      const isLast = reports.length === MAX_FINDINGS_PER_RULE - 1;
      reports.push(
        isLast
          ? {
              ...report,
              message: `${report.message} (This rule stops at ${figure(MAX_FINDINGS_PER_RULE)} findings in one skill.)`,
            }
          : report,
      );
      if (isLast) break;
    }
  } catch (error) {
    const message = `This rule failed, which is a fault in Skillwright and not in the skill: ${messageOf(error)}`;
    reports.push({ span: spanAt(0), message, severity: 'warning' });
  }
  return reports;
}

export function configFindings({ file, problems }: Config): Finding[] {
  return problems.map(({ span, message }) => ({
    rule: CONFIG_RULE.id,
    severity: CONFIG_RULE.severity,
    message: `${message} Until it is mended, the default settings apply.`,
    file,
    span,
    fixes: () => [],
  }));
}
