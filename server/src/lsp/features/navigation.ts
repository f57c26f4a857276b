import { MarkupKind, type Location } from 'vscode-languageserver';
import { hoverAt } from '../../core/assist/hover';
import { destinationOf, mentionAt, mentionsOfSubjectAt } from '../../core/assist/navigation';
import { isLinkText, type Mention } from '../../core/skill/mentions';
import type { Skill } from '../../core/skill/skill';
import type { Session } from '../session';

const FILE_START = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

export function serveNavigation(session: Session): void {
  const { connection } = session;
  Object.assign(session.capabilities, {
    hoverProvider: true,
    definitionProvider: true,
    referencesProvider: true,
    documentLinkProvider: { resolveProvider: false },
  });

  /** VS Code's own Markdown support answers for ordinary links, and a second answer would show twice. */
  const isOurs = ({ link, base, document }: Mention): boolean =>
    !session.options.isOwnClient ||
    !link ||
    !(base === 'document' || (base === 'root' && !document.path.includes('/')));

  const locationOf = (skill: Skill, mention: Mention): Location | undefined => {
    const destination = destinationOf(skill, mention);
    if (!destination) return undefined;
    const { path, heading } = destination;
    return {
      uri: session.uriOf(path),
      range: heading ? session.rangeOf(heading.file, heading.span) : FILE_START,
    };
  };

  connection.onHover((params) => {
    const at = session.cursorOf(params);
    const hover = at && hoverAt(at.skill, at.document, at.offset);
    return hover
      ? {
          contents: { kind: MarkupKind.Markdown, value: hover.markdown },
          range: session.rangeOf(at.document.file, hover.span),
        }
      : null;
  });

  // Links included: VS Code's Markdown support has no Go to Definition for them.
  connection.onDefinition((params) => {
    const at = session.cursorOf(params);
    const mention = at && mentionAt(at.document, at.offset);
    return mention ? locationOf(at.skill, mention) : null;
  });

  connection.onReferences((params) => {
    const at = session.cursorOf(params);
    if (!at) return null;
    const origin = mentionAt(at.document, at.offset);
    const editorListsLinks = origin !== undefined && !isOurs(origin);
    return mentionsOfSubjectAt(at.skill, at.document, at.offset)
      .filter((mention) => !isLinkText(mention) && (!editorListsLinks || isOurs(mention)))
      .map(({ document: { file }, span }) => ({
        uri: session.uriOf(file.path),
        range: session.rangeOf(file, span),
      }));
  });

  connection.onDocumentLinks(({ textDocument }) => {
    const at = session.documentOf(textDocument.uri);
    return at?.document.mentions.filter(isOurs).flatMap((mention) => {
      const location = locationOf(at.skill, mention);
      if (!location) return [];
      const { line } = location.range.start;
      const span = { start: mention.span.start, end: mention.anchor?.span.end ?? mention.span.end };
      return [
        {
          range: session.rangeOf(at.document.file, span),
          target: line > 0 ? `${location.uri}#L${line + 1}` : location.uri,
        },
      ];
    });
  });
}
