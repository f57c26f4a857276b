import * as l10n from '@vscode/l10n';
import { Refusal } from '../../../core/changes/change';
import type { Skill } from '../../../core/skill/skill';
import type { Session } from '../../session';

export function pathOnDisk(session: Session, uri: string): string {
  const path = session.pathOf(uri);
  if (path === undefined) throw new Refusal(l10n.t('{uri} is not on a disk.', { uri }));
  return path;
}

export function skillOnDisk(session: Session, uri: string): Skill {
  const skill = session.skillOf(uri);
  if (!skill) throw new Refusal(l10n.t('This is not part of a skill. Open a file of one first.'));
  return skill;
}
