import * as l10n from '@vscode/l10n';
import { CodeActionKind, type CodeActionParams } from 'vscode-languageserver';
import { Refusal } from '../../core/changes/change';
import { turnRuleOff } from '../../core/changes/editConfig';
import { fixOnSave } from '../../core/lint/fixAll';
import type { Skill } from '../../core/skill/skill';
import { extractionsAt } from '../../core/assist/extractions';
import type { Finding } from '../../core/lint/lint';
import { overlaps, type Span } from '../../core/text/span';
import { APPLY_FIX_COMMAND } from '../../protocol';
import { showFailure } from '../messages';
import { toDiagnostic } from '../publisher';
import type { Session } from '../session';
import { applyOfferedFix, toAction, type OfferedFix } from './offeredFix';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.skillwright`;
const MAX_FINDINGS_OFFERED = 20;

export function serveCodeActions(session: Session): void {
  const { connection, capabilities } = session;
  capabilities.codeActionProvider = {
    codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.RefactorExtract, FIX_ALL],
  };
  capabilities.executeCommandProvider = { commands: [APPLY_FIX_COMMAND] };

  connection.onCodeAction((params) => {
    return offersFor(session, params).flatMap((offer) => toAction(session, offer, params));
  });

  // The command names a fix and carries no change, so nothing but a current offer can make the server write.
  connection.onExecuteCommand(async ({ arguments: [params, title] = [] }) => {
    try {
      await applyOfferedFix(session, params, () => {
        const offer = offersFor(session, params).find(({ fix }) => fix.title === title);
        if (!offer) throw new Refusal(l10n.t('The text has changed, and that fix is no longer on offer.'));
        return offer;
      });
    } catch (error) {
      showFailure(session, error);
    }
  });
}

function isAskedFor(kind: string, { context: { only } }: CodeActionParams): boolean {
  return only?.some((asked) => kind === asked || kind.startsWith(`${asked}.`)) ?? kind !== FIX_ALL;
}

function offersFor(session: Session, params: CodeActionParams): OfferedFix[] {
  const skill = session.skillOf(params.textDocument.uri);
  if (!skill) return [];
  const isChecked = !session.workspace.isIgnored(skill);
  return [
    ...(isChecked && isAskedFor(CodeActionKind.QuickFix, params) ? quickFixes(session, skill, params) : []),
    ...(isChecked && isAskedFor(FIX_ALL, params) ? fixAllOffer(session, skill, params) : []),
    ...(isAskedFor(CodeActionKind.RefactorExtract, params) ? extractions(session, params) : []),
  ];
}

function extractions(session: Session, { textDocument, range }: CodeActionParams): OfferedFix[] {
  const at = session.documentOf(textDocument.uri);
  const fixes = at ? extractionsAt(at.skill, at.document, session.spanOf(at.document.file, range)) : [];
  return fixes.map((fix) => ({ fix, kind: CodeActionKind.RefactorExtract }));
}

/** Those under the cursor, else those on its line: a finding may be one character wide. */
function findingsAt(session: Session, skill: Skill, { textDocument, range }: CodeActionParams): Finding[] {
  const path = session.pathOf(textDocument.uri);
  const inFile = session.workspace.check(skill).filter(({ file }) => file.path === path);
  const file = inFile[0]?.file;
  if (!file) return [];
  const selection = session.spanOf(file, range);
  const within = (outer: Span): Finding[] => inFile.filter(({ span }) => overlaps(span, outer));
  const underCursor = within(selection);
  return underCursor.length > 0 ? underCursor : within(file.lines.spanOfLineAt(selection.start));
}

function quickFixes(session: Session, skill: Skill, params: CodeActionParams): OfferedFix[] {
  const findings = findingsAt(session, skill, params).slice(0, MAX_FINDINGS_OFFERED);
  const kind = CodeActionKind.QuickFix;
  const remedies = findings.flatMap((finding) =>
    finding.fixes().map((fix, index) => ({
      fix,
      kind,
      diagnostic: toDiagnostic(session, finding),
      isPreferred: index === 0 && fix.isSafe,
    })),
  );
  const place = session.workspace.configPlaceFor(skill.root);
  if (place === undefined) return remedies;
  const silencers = [...new Map(findings.map((finding) => [finding.rule, finding])).values()].map(
    (finding) => ({
      fix: {
        title: l10n.t('Turn off {rule} for this skill', { rule: finding.rule }),
        isSafe: false,
        change: () => turnRuleOff(place, skill.root, finding.rule),
      },
      kind,
      diagnostic: toDiagnostic(session, finding),
    }),
  );
  return [...remedies, ...silencers];
}

function fixAllOffer(session: Session, skill: Skill, { textDocument }: CodeActionParams): OfferedFix[] {
  const path = session.pathOf(textDocument.uri);
  const change = path === undefined ? [] : fixOnSave(session.workspace.contextFor(skill), path);
  return change.length > 0
    ? [
        {
          fix: { title: l10n.t('Apply all safe Skillwright fixes'), isSafe: true, change: () => change },
          kind: FIX_ALL,
        },
      ]
    : [];
}
