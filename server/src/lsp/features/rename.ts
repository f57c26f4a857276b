import * as l10n from '@vscode/l10n';
import { dirname } from 'pathe';
import type { TextDocumentPositionParams } from 'vscode-languageserver';
import { mentionAt } from '../../core/assist/navigation';
import { Refusal } from '../../core/changes/change';
import { bundledPath, movableAt } from '../../core/changes/moveFile';
import { renameFault } from '../../core/changes/renameSkill';
import type { Mention } from '../../core/skill/mentions';
import type { Skill } from '../../core/skill/skill';
import { touches, type Span } from '../../core/text/span';
import { planFileMove, planRename, type MovePlan } from '../../core/project/planMoves';
import { CheckSkillRename, PrepareRenameSkill, RenameSkill } from '../../protocol';
import { answering } from '../answering';
import { applyChange, handOver } from '../applyChange';
import { showFailure } from '../messages';
import { linkFault } from '../moves/links';
import type { Session } from '../session';
import { linkTargetOf } from './linkTarget';

/** What is at the cursor: the skill's name, or a mention of a bundled file or folder. */
interface Subject {
  readonly span: Span;
  readonly placeholder: string;
  readonly mention?: Mention;
  rename(typed: string): MovePlan;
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
        const subject = subjectAt(session, params);
        return subject ? handOver(session, subject.rename(params.newName.trim()), subject.mention) : null;
      });
    } catch (error) {
      if (!session.options.isOwnClient) throw error;
      // After a failure VS Code would ask its Markdown support, which rewrites the links all the same.
      showFailure(session, error);
      return { changes: {} };
    }
  });

  const skillOf = (uri: string): Skill => {
    const skill = session.skillOf(uri);
    if (!skill) throw new Refusal(l10n.t('There is no skill here. Open a file of the skill to rename.'));
    return renamable(session, skill);
  };
  session.serve(PrepareRenameSkill, ({ uri }) => skillOf(uri).name);
  session.serve(CheckSkillRename, ({ uri, name }) => {
    const skill = skillOf(uri);
    const move = { from: skill.root, to: `${dirname(skill.root)}/${name}` };
    return renameFault(skill, name) ?? linkFault(session, move) ?? null;
  });
  session.serve(RenameSkill, async ({ uri, name }) => {
    const { change, warnings } = renamed(session, skillOf(uri), name);
    await applyChange(session, l10n.t('Rename skill'), change, { warnings });
    return null;
  });
}

/** Renaming a link would leave the real folder with the old name, and the skill broken there. */
function renamable(session: Session, skill: Skill): Skill {
  const real = linkTargetOf(session.workspace, skill.root);
  if (real)
    throw new Refusal(l10n.t('This folder is a link to {path}. Rename the skill there.', { path: real }));
  return skill;
}

function renamed(session: Session, skill: Skill, name: string): MovePlan {
  return planRename(session.workspace, session.knownRoots, skill, name);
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
    mention,
    rename: (typed) =>
      planFileMove(session.workspace, session.knownRoots, skill, path, bundledPath(typed), mention),
  };
}
