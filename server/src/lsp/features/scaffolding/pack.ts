import { printable } from '../../../core/text/wording';
import { assertRoomForPack, planPack } from '../../../core/authoring/pack';
import { findSecrets } from '../../../node/findSecrets';
import { writeOrReplace } from '../../../node/writeChange';
import type { PackParams, PackReport } from '../../../protocol';
import type { Session } from '../../session';
import { contentsReport } from '../contentsReport';
import { pathOnDisk, skillOnDisk } from './onDisk';

export async function pack(session: Session, { uri, out, choices = {} }: PackParams): Promise<PackReport> {
  const { workspace } = session;
  const skill = skillOnDisk(session, uri);
  const plan = await planPack(workspace, skill, choices, findSecrets);
  const report = contentsReport(session, skill, plan);
  const errors = [
    ...report.errors,
    ...plan.errors.map(({ message, file, span }) => ({
      message,
      location: { uri: session.uriOf(file.path), range: session.rangeOf(file, span) },
    })),
  ];
  if (out !== undefined && errors.length === 0) {
    const path = pathOnDisk(session, out);
    assertRoomForPack(workspace.fs, skill, path, true);
    writeOrReplace(path, plan.zip());
  }
  return {
    ...report,
    name: printable(plan.name),
    errors,
    warnings: plan.warnings.map(({ message }) => message),
    fileCount: plan.files.length,
  };
}
