import * as l10n from '@vscode/l10n';
import { basename } from 'pathe';
import { PROFILES } from '../agents/profiles';
import { Refusal } from '../changes/change';
import { reasonNeverToPack, reasonNotToPack } from '../skill/leaveOut';
import { isPack, zipOf } from './zip';
import { lint, type Finding } from '../lint/lint';
import { uploadRules } from '../rules/agents/uploadRules';
import { nestedSkill } from '../rules/files/nestedSkill';
import { missingFile } from '../rules/references/missingFile';
import { outsideSkill } from '../rules/references/outsideSkill';
import { nameFault } from '../skill/name';
import { readingOf } from '../skill/readings';
import type { Skill } from '../skill/skill';
import { isInside } from '../text/paths';
import { printable } from '../text/wording';
import {
  contentsOf,
  type Contents,
  type FileChoices,
  type NameRules,
  type SecretScanner,
} from '../project/contents/contents';
import type { FileSystem } from '../files/fileSystem';
import { MAX_COPIED_BYTES } from '../project/contents/gatherFiles';
import { realPathToBe } from '../files/links';
import { plannedSkill } from './plannedSkill';
import type { Workspace } from '../project/workspace';

const UPLOAD_TARGETS = PROFILES.filter(({ upload }) => upload);

export interface PackPlan extends Contents {
  /** The zip's top folder. */
  readonly name: string;
  /** What the upload would reject. */
  readonly errors: readonly Finding[];
  readonly warnings: readonly Finding[];
  /** Throws a Refusal while there are stops or errors. */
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
  if (stat.kind !== 'file')
    throw new Refusal(l10n.t('{path} is not a regular file. Choose another place.', { path: out }));
  if (isInside(realPathToBe(fs, out), realPathToBe(fs, skill.root)))
    throw new Refusal(l10n.t('{path} is a file of the skill. Choose another place.', { path: out }));
  if (!mayReplace)
    throw new Refusal(
      l10n.t('{path} exists and is not an earlier pack. Choose another place, or add --force.', {
        path: out,
      }),
    );
}

/** Decides what goes into a skill's zip, and checks exactly that, as saved on disk, against the upload rules. */
export async function planPack(
  workspace: Workspace,
  skill: Skill,
  choices: FileChoices,
  findSecrets: SecretScanner,
): Promise<PackPlan> {
  const { fs, machine } = workspace;
  const rules: NameRules = {
    never: (path) =>
      reasonNeverToPack(path) ?? (holdsPack(fs, skill.pathOf(path)) ? 'earlier-pack' : undefined),
    unlessAsked: reasonNotToPack,
  };
  const contents = await contentsOf(fs, machine, skill, rules, choices, findSecrets);
  const { files, stops, needs } = contents;
  const packed = plannedSkill(fs, skill.root, files);
  // A finding may quote the very line that holds a secret.
  const mayLint = stops.every(({ kind, path }) => kind !== 'secret' && path !== skill.main.path);
  // What is left out is reported as that, and not as missing.
  const namesLeftOut = new Set(needs.map(({ file, span }) => `${span.start} ${file.path}`));
  const findings = (mayLint ? findingsOn(workspace, packed) : []).filter(
    ({ rule, file, span }) => rule !== missingFile.id || !namesLeftOut.has(`${span.start} ${file.path}`),
  );
  const errors = findings.filter(({ severity }) => severity === 'error');
  const name = nameFault(packed.name) ? basename(skill.root) : packed.name;
  return {
    ...contents,
    name,
    errors,
    warnings: findings.filter(
      ({ severity, rule }) => severity === 'warning' || (severity === 'info' && rule === outsideSkill.id),
    ),
    zip() {
      const obstacle = stops[0] ?? errors[0];
      if (obstacle) throw new Refusal(obstacle.message);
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
    return status === 'rejected' || skill.unreadable
      ? errorOn(skill, l10n.t('{agent}: {reason}', { agent: profile.label, reason }))
      : [];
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
