import { basename } from 'pathe';
import { PROFILES } from '../agents/profiles';
import { Refusal } from '../changes/change';
import { reasonNotToPack } from '../changes/leaveOut';
import { isPack, zipOf } from '../changes/zip';
import { readingOf } from '../config/targets';
import { lint, type Finding } from '../lint/lint';
import { uploadRules } from '../rules/agents/uploadRules';
import { nestedSkill } from '../rules/files/nestedSkill';
import { isInside } from '../skill/fileKinds';
import { nameFault } from '../skill/name';
import type { Skill } from '../skill/skill';
import { printable } from '../text/wording';
import type { FileSystem } from './fileSystem';
import { gatherFiles, MAX_COPIED_BYTES, type LeftOut } from './gatherFiles';
import { realPathToBe } from './placements';
import { plannedSkill } from './plannedSkill';
import type { Workspace } from './workspace';

const UPLOAD_TARGETS = PROFILES.filter(({ upload }) => upload);

export interface PackPlan {
  /** The zip's top folder. */
  readonly name: string;
  readonly fileCount: number;
  readonly leftOut: readonly LeftOut[];
  /** What stops the pack. */
  readonly errors: readonly Finding[];
  readonly warnings: readonly Finding[];
  /** Throws a Refusal while there are errors. */
  zip(): Uint8Array;
}

function holdsPack(fs: FileSystem, path: string): boolean {
  const stat = fs.stat(path);
  return stat?.kind === 'file' && stat.size < 2 * MAX_COPIED_BYTES && isPack(fs.readBytes(path));
}

/** Throws unless the zip may go to `out`. A file of the skill itself is never given up for it. */
export function assertRoomForPack(fs: FileSystem, skill: Skill, out: string, mayReplace: boolean): void {
  const stat = fs.stat(out);
  if (!stat || holdsPack(fs, out)) return;
  if (stat.kind !== 'file') throw new Refusal(`${out} is not a regular file. Choose another place.`);
  if (isInside(realPathToBe(fs, out), realPathToBe(fs, skill.root)))
    throw new Refusal(`${out} is a file of the skill. Choose another place.`);
  if (!mayReplace)
    throw new Refusal(`${out} exists and is not an earlier pack. Choose another place, or add --force.`);
}

/** Decides what goes into a skill's zip, and checks exactly that, as saved on disk, against the upload rules. */
export function planPack(workspace: Workspace, skill: Skill): PackPlan {
  const { fs } = workspace;
  const gathered = gatherFiles(fs, skill.root, reasonNotToPack);
  const earlierPacks = gathered.files.filter(({ path }) => holdsPack(fs, skill.pathOf(path)));
  const files = gathered.files.filter((file) => !earlierPacks.includes(file));
  const leftOut = [
    ...gathered.leftOut,
    ...earlierPacks.map(({ path }) => ({ path, reason: 'an earlier pack' })),
  ];

  const lostMain = leftOut.find(({ path }) => path === skill.main.path);
  const packed = plannedSkill(fs, skill.root, files);
  const findings = lostMain
    ? [
        errorOn(
          skill,
          `${lostMain.path} cannot be packed: it is or holds ${lostMain.reason}. Mend that first.`,
        ),
      ]
    : findingsOn(workspace, packed);
  const errors = findings.filter(({ severity }) => severity === 'error');
  const name = nameFault(packed.name) ? basename(skill.root) : packed.name;
  return {
    name,
    fileCount: files.length,
    leftOut,
    errors,
    warnings: findings.filter(({ severity }) => severity === 'warning'),
    zip() {
      if (errors[0]) throw new Refusal(errors[0].message);
      return zipOf(name, files);
    },
  };
}

/** skillwright.json may quieten rules, but it cannot change what the service takes. */
function findingsOn(workspace: Workspace, skill: Skill): Finding[] {
  const context = workspace.contextFor(
    skill,
    UPLOAD_TARGETS.map(({ id }) => id),
  );
  const rules = { ...context.settings.rules, [uploadRules.id]: undefined, [nestedSkill.id]: undefined };
  const findings = lint({ ...context, settings: { ...context.settings, rules } });
  if (findings.some(({ severity }) => severity === 'error')) return findings;
  const rejections = UPLOAD_TARGETS.flatMap((profile) => {
    const { status, reason } = readingOf(skill, profile);
    return status === 'rejected' || skill.unreadable ? errorOn(skill, `${profile.label}: ${reason}`) : [];
  });
  return [...rejections, ...findings];
}

function errorOn({ main: { file } }: Skill, message: string): Finding {
  const span = file.lines.spanOf(0);
  return {
    rule: uploadRules.id,
    severity: 'error',
    message: printable(message),
    file,
    span,
    fixes: () => [],
  };
}
