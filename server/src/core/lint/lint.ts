import * as l10n from '@vscode/l10n';
import type { Fix } from '../changes/change';
import type { Config, Settings } from '../config/config';
import { finish, type Steps } from '../files/files';
import { RULES } from '../rules';
import type { AnyRule, ContextBySubject, Report, Rule, RuleContext, Severity, Subject } from '../rules/rule';
import { unreadableFile } from '../rules/files/unreadableFile';
import { sentences } from '../text/sentences';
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

/** How the rules are run on one subject. */
interface Run {
  /** Where a report lies unless it names a file. */
  readonly file: TextFile;
  readonly levels?: Settings['rules'];
  readonly maxPerRule?: number;
}

const MAX_FINDINGS_PER_RULE = 200;

function rulesAbout<About extends Subject>(subject: About): Rule<About>[] {
  return RULES.filter((rule): rule is AnyRule & Rule<About> => rule.subject === subject);
}

const SKILL_RULES = rulesAbout('skill');
const CONFIG_RULES = rulesAbout('config');

/** Runs every rule about a skill that is on. The findings come by file, SKILL.md first, then by position. */
export function lint(context: RuleContext): Finding[] {
  return finish(lintInSteps(context));
}

/** A step is one document or one rule, so that a large skill holds up no request. */
export function* lintInSteps(context: RuleContext): Steps<Finding[]> {
  const { skill, settings } = context;
  try {
    yield* skill.graphInSteps();
  } catch {
    // Each rule that needs the graph meets the fault again, and reports it.
  }
  const findings = yield* runRules(skill.unreadable ? [unreadableFile] : SKILL_RULES, context, {
    file: skill.main.file,
    levels: settings.rules,
    maxPerRule: MAX_FINDINGS_PER_RULE,
  });
  const sortKeyOf = ({ file }: Finding): string => (file === skill.main.file ? '' : file.path);
  return findings.sort((a, b) => {
    if (a.file === b.file) return a.span.start - b.span.start;
    return sortKeyOf(a) < sortKeyOf(b) ? -1 : 1;
  });
}

/** Runs the rules about skillwright.json, which has no say in their severity. */
export function configFindings(config: Config): Finding[] {
  return finish(runRules(CONFIG_RULES, config, { file: config.file }));
}

function* runRules<About extends Subject>(
  rules: readonly Rule<About>[],
  context: ContextBySubject[About],
  run: Run,
): Steps<Finding[]> {
  const findings: Finding[] = [];
  for (const rule of rules) {
    const level = run.levels?.[rule.id];
    if (level === 'off') continue;
    for (const { file = run.file, span, message, severity, fixes = [] } of reportsOf(rule, context, run)) {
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
    yield;
  }
  return findings;
}

function reportsOf<About extends Subject>(
  rule: Rule<About>,
  context: ContextBySubject[About],
  { maxPerRule = Infinity }: Run,
): Report[] {
  const reports: Report[] = [];
  try {
    for (const report of rule.check(context)) {
      if (reports.length + 1 === maxPerRule) {
        const note = l10n.t('(This rule stops at {count} findings in one skill.)', {
          count: figure(maxPerRule),
        });
        return [...reports, { ...report, message: sentences(report.message, note) }];
      }
      reports.push(report);
    }
  } catch (error) {
    const message = l10n.t(
      'This rule failed, which is a fault in Skillwright and not in the skill: {error}',
      { error: messageOf(error) },
    );
    reports.push({ span: spanAt(0), message, severity: 'warning' });
  }
  return reports;
}
