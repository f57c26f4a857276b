import { CodeActionKind } from 'vscode-languageserver';
import { excerptAt } from '../../core/changes/excerpt';
import { extractScript } from '../../core/changes/extractScript';
import { extractSection } from '../../core/changes/extractSection';
import type { Span } from '../../core/text/span';
import type { OpenDocument, Session } from '../session';
import { toAction, type Offer } from './offers';

export function serveExtractions(session: Session): void {
  session.refactorings.push((at, selection) => {
    const { file } = at.document;
    const request = {
      textDocument: { uri: session.uriOf(file.path) },
      range: session.rangeOf(file, selection),
    };
    return extractionsAt(at, selection).flatMap((offer) => toAction(session, offer, request));
  });
}

export function extractionsAt({ skill, document }: OpenDocument, selection: Span): Offer[] {
  // Text that left a reference would be two steps from SKILL.md.
  const excerpt = document === skill.main ? excerptAt(document, selection) : undefined;
  const what = excerpt?.heading ? 'section' : 'selection';
  return [
    extractScript(skill, document, selection),
    excerpt && extractSection(skill, excerpt, (path) => `Extract ${what} to ${path}`),
  ].flatMap((fix) => (fix ? [{ fix, kind: CodeActionKind.RefactorExtract }] : []));
}
