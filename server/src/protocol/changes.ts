import { NotificationType } from './messageTypes';

export interface InitializationOptions {
  /** Set by Skillwright's own client, which has the commands that lenses run and answers the server's own requests. */
  readonly isOwnClient?: boolean;
  /** In milliseconds since 1970. The editor's watcher may miss folders that were made after that. */
  readonly editorStartedAt?: number;
}

/** Commands that the server's lenses and links refer to, and the client provides. */
export const CLIENT_COMMANDS = {
  explainRule: 'skillwright.explainRule',
  /** Takes a skill's URI, and asks where to. */
  linkSkill: 'skillwright.linkSkill',
  /** Takes a skill's URI. `moveOutOfCategory` tells whether it applies. */
  moveSkill: 'skillwright.moveSkill',
  /** Takes `{ file, line }`: a path, and a line that counts from 0 or is absent. */
  openAt: 'skillwright.openAt',
  previewAsAgent: 'skillwright.previewAsAgent',
  showSkillCost: 'skillwright.showSkillCost',
} as const;

/** Runs a fix that takes more than a WorkspaceEdit: a question, a move, or a file to write or save. */
export const APPLY_FIX_COMMAND = 'skillwright.applyFix';

/** Skills were edited, added or removed. Each root is the URI of a skill's folder. */
export const SkillsChanged = new NotificationType<{ readonly roots: string[] }>('skillwright/skillsChanged');
