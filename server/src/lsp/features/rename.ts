import type { TextDocumentPositionParams } from 'vscode-languageserver';
import { mentionAt } from '../../core/assist/navigation';
import { Refusal, type Change } from '../../core/changes/change';
import { bundledPath, movableAt } from '../../core/changes/moveFile';
import { renameFault } from '../../core/changes/renameSkill';
import type { Skill } from '../../core/skill/skill';
import { touches, type Span } from '../../core/text/span';
import { messageOf } from '../../core/text/wording';
import { planFileMove, planRename } from '../../core/workspace/planMoves';
import { CheckSkillRename, PrepareRenameSkill, RenameSkill } from '../../protocol';
import { answering } from '../answering';
import { applyChange, toWorkspaceEdit } from '../applyChange';
import type { Session } from '../session';
import { linkTargetOf } from './linkTarget';

/** What is at the cursor: the skill's name, or a mention of a bundled file or folder. */
interface Subject {
  readonly span: Span;
  readonly placeholder: string;
  rename(typed: string): Change;
}

export function serveRename(session: Session): void {
  const { connection } = session;
  session.capabilities.renameProvider = session.client.textDocument?.rename?.prepareSupport
    ? { prepareProvider: true }
    : true;

  connection.onPrepareRename((params) =>
    answering(() => {
      const subject = subjectAt(session, params);
      if (!subject) return null;
      const { file } = session.cursorOf(params)!.document;
      return { range: session.rangeOf(file, subject.span), placeholder: subject.placeholder };
    }),
  );
  connection.onRenameRequest(async (params) => {
    try {
      return await answering(() => {
        const change = subjectAt(session, params)?.rename(params.newName.trim());
        const edit = change && toWorkspaceEdit(session, change);
        if (change && !edit) throw new Refusal('This editor cannot rename files for a language server.');
        return edit ?? null;
      });
    } catch (error) {
      if (!session.options.hasCommands) throw error;
      // After a failure VS Code would ask its Markdown support, which rewrites the links all the same.
      connection.window.showErrorMessage(messageOf(error));
      return { changes: {} };
    }
  });

  const skillOf = (uri: string): Skill => {
    const skill = session.skillOf(uri);
    if (!skill) throw new Refusal('There is no skill here. Open a file of the skill to rename.');
    return renamable(session, skill);
  };
  session.serve(PrepareRenameSkill, ({ uri }) => skillOf(uri).name);
  session.serve(CheckSkillRename, ({ uri, name }) => renameFault(skillOf(uri), name) ?? null);
  session.serve(RenameSkill, async ({ uri, name }) => {
    await applyChange(session, 'Rename skill', renamed(session, skillOf(uri), name));
    return null;
  });
}

/** Renaming a link would leave the real folder with the old name, and the skill broken there. */
function renamable(session: Session, skill: Skill): Skill {
  const real = linkTargetOf(session, skill.root);
  if (real) throw new Refusal(`This folder is a link to ${real}. Rename the skill there.`);
  return skill;
}

function renamed(session: Session, skill: Skill, name: string): Change {
  return planRename(session.workspace, session.knownRoots, skill, name).change;
}

function subjectAt(session: Session, params: TextDocumentPositionParams): Subject | undefined {
  const at = session.cursorOf(params);
  if (!at) return undefined;
  const { skill, document, offset } = at;
  const name = document === skill.main ? skill.frontmatter.text('name') : undefined;
  if (name && touches(name.span, offset)) {
    renamable(session, skill);
    return {
      span: name.span,
      placeholder: name.value,
      rename: (typed) => renamed(session, skill, typed),
    };
  }
  const mention = mentionAt(document, offset);
  // On an anchor, the editor's own Markdown support renames the heading.
  const path = mention && touches(mention.span, offset) ? movableAt(mention) : undefined;
  if (!mention || path === undefined) return undefined;
  return {
    span: mention.span,
    placeholder: path,
    rename: (typed) =>
      planFileMove(session.workspace, session.knownRoots, skill, path, bundledPath(typed)).change,
  };
}
