import { CodeActionKind, type CodeActionParams } from 'vscode-languageserver';
import { turnRuleOff } from '../../core/changes/editConfig';
import { fixAll } from '../../core/lint/fixAll';
import type { Skill } from '../../core/skill/skill';
import { overlaps } from '../../core/text/span';
import { messageOf } from '../../core/text/wording';
import { APPLY_FIX_COMMAND } from '../../protocol';
import { toDiagnostic } from '../publisher';
import type { Session } from '../session';
import { extractionsAt } from './extractions';
import { applyOffer, toAction, withoutLinks, type Offer } from './offers';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.skillwright`;
const MAX_FINDINGS_OFFERED = 20;

export function serveCodeActions(session: Session): void {
  const { connection, capabilities } = session;
  capabilities.codeActionProvider = {
    codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.RefactorExtract, FIX_ALL],
  };
  capabilities.executeCommandProvider = { commands: [APPLY_FIX_COMMAND] };

  connection.onCodeAction((params) => {
    const at = session.documentOf(params.textDocument.uri);
    const refactorings =
      at && isAskedFor(CodeActionKind.RefactorExtract, params)
        ? session.refactorings.flatMap((offer) => offer(at, session.spanOf(at.document.file, params.range)))
        : [];
    const fixes = offersFor(session, params).flatMap((offer) => toAction(session, offer, params));
    return [...fixes, ...refactorings];
  });

  // The command names a fix and carries no change, so nothing but a current offer can make the server write.
  connection.onExecuteCommand(async ({ arguments: [params, title] = [] }) => {
    try {
      const at = session.documentOf(params.textDocument.uri);
      const extractions = at ? extractionsAt(at, session.spanOf(at.document.file, params.range)) : [];
      const offer = [...offersFor(session, params), ...extractions].find(({ fix }) => fix.title === title);
      if (offer) await applyOffer(session, offer);
    } catch (error) {
      connection.window.showErrorMessage(withoutLinks(messageOf(error)));
    }
  });
}

function isAskedFor(kind: string, { context: { only } }: CodeActionParams): boolean {
  return only?.some((asked) => kind === asked || kind.startsWith(`${asked}.`)) ?? kind !== FIX_ALL;
}

function offersFor(session: Session, params: CodeActionParams): Offer[] {
  const skill = session.skillOf(params.textDocument.uri);
  if (!skill || session.workspace.isIgnored(skill)) return [];
  return [
    ...(isAskedFor(CodeActionKind.QuickFix, params) ? quickFixes(session, skill, params) : []),
    ...(isAskedFor(FIX_ALL, params) ? fixAllOffer(session, skill, params) : []),
  ];
}

function quickFixes(session: Session, skill: Skill, { textDocument, range }: CodeActionParams): Offer[] {
  const path = session.pathOf(textDocument.uri);
  const findings = session.workspace
    .check(skill)
    .filter(({ file, span }) => file.path === path && overlaps(span, session.spanOf(file, range)))
    .slice(0, MAX_FINDINGS_OFFERED);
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
        title: `Turn off ${finding.rule} for this skill`,
        isSafe: false,
        change: () => turnRuleOff(place, skill.root, finding.rule),
      },
      kind,
      diagnostic: toDiagnostic(session, finding),
    }),
  );
  return [...remedies, ...silencers];
}

function fixAllOffer(session: Session, skill: Skill, { textDocument }: CodeActionParams): Offer[] {
  const path = session.pathOf(textDocument.uri);
  // This may run during a save, when the file's bytes must not be rewritten behind the editor's back.
  const { change } = fixAll(
    session.workspace.contextFor(skill),
    ({ file, safeFix }) => file.path === path && !!safeFix?.change().every(({ kind }) => kind === 'edit'),
  );
  return change.length > 0
    ? [
        {
          fix: { title: 'Apply all safe Skillwright fixes', isSafe: true, change: () => change },
          kind: FIX_ALL,
        },
      ]
    : [];
}
