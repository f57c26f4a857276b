import { printable } from '../../../core/text/wording';
import { assertRoomForPack, planPack } from '../../../core/workspace/pack';
import { writeOrReplace } from '../../../node/writeChange';
import type { PackReport, SkillParams } from '../../../protocol';
import type { Session } from '../../session';
import { pathOnDisk, skillOnDisk } from './onDisk';

export function pack(session: Session, { uri, out }: SkillParams & { readonly out?: string }): PackReport {
  const { workspace } = session;
  const skill = skillOnDisk(session, uri);
  const plan = planPack(workspace, skill);
  if (out !== undefined && plan.errors.length === 0) {
    const path = pathOnDisk(session, out);
    assertRoomForPack(workspace.fs, skill, path, true);
    writeOrReplace(path, plan.zip());
  }
  return {
    root: session.uriOf(skill.root),
    name: printable(plan.name),
    errors: plan.errors.map(({ message, file, span }) => ({
      message,
      location: { uri: session.uriOf(file.path), range: session.rangeOf(file, span) },
    })),
    warnings: plan.warnings.map(({ message }) => message),
    fileCount: plan.fileCount,
    leftOut: plan.leftOut.map(({ path, reason }) => ({ path: printable(path), reason })),
  };
}
