import { NotificationType, RequestType } from './messageTypes';

/** Opens a document with a range selected. Its arguments are a URI and a range. Follows an extraction. */
export const SELECT_COMMAND = 'skillwright.select';

export interface RenameParams {
  /** The skill's folder, or a file in it. */
  readonly uri: string;
  readonly name: string;
}

/** The name that a skill has now. Fails if the skill cannot be renamed. */
export const PrepareRenameSkill = new RequestType<{ readonly uri: string }, string>(
  'skillwright/prepareRenameSkill',
);

/** What stands against a new name, if anything does. */
export const CheckSkillRename = new RequestType<RenameParams, string | null>('skillwright/checkSkillRename');

export const RenameSkill = new RequestType<RenameParams, null>('skillwright/renameSkill');

/** The moves after which the editor repairs a Markdown file's own links by itself. */
export interface LinkUpdater {
  /** Globs for the files. */
  readonly include: readonly string[];
  readonly coversFolders: boolean;
}

export const SetLinkUpdater = new RequestType<LinkUpdater, null>('skillwright/setLinkUpdater');

/** These files were edited to follow a move, and hold no unsaved text of the user's. */
export const SaveAfterMove = new NotificationType<{ readonly uris: string[] }>('skillwright/saveAfterMove');
