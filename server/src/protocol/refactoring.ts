import { NotificationType, RequestType } from './messageTypes';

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

export interface EditorText {
  readonly uri: string;
  readonly text: string;
}

/** Asks the client for its text of these files, and of every file that has unsaved changes. */
export const ReadTexts = new RequestType<{ readonly uris: string[] }, EditorText[]>('skillwright/readTexts');

/** Asks the client to save files. Unless that is required, the user's setting for refactorings decides. */
export const SaveFiles = new RequestType<{ readonly uris: string[]; readonly isRequired: boolean }, null>(
  'skillwright/saveFiles',
);

export interface Readdressing {
  readonly from: string;
  readonly to: string;
}

/** Asks the client to show a file by another address, with its unsaved text. False if both have unsaved text. */
export const ReopenFile = new RequestType<Readdressing, boolean>('skillwright/reopenFile');

/** A folder of the workspace was renamed on the disk. */
export const ReopenFolder = new NotificationType<Readdressing>('skillwright/reopenFolder');

/** Undo or Redo gave a document this text. */
export const TextRestored = new NotificationType<EditorText>('skillwright/textRestored');
