import { parseArgs } from 'node:util';
import * as l10n from '@vscode/l10n';
import { join, relative, resolve } from 'pathe';
import type { Finding } from '../../core/lint/lint';
import { byteAmount, errorAmount, fileAmount } from '../../core/text/amounts';
import { printable } from '../../core/text/wording';
import type { Stop } from '../../core/project/contents/contents';
import { assertRoomForPack, planPack } from '../../core/authoring/pack';
import { diskWorkspace } from '../../node/diskWorkspace';
import { findSecrets } from '../../node/findSecrets';
import { writeOrReplace } from '../../node/writeChange';
import { EXIT, print, shownPath, skillNamedBy, tell, type Command } from '../command';
import { locate } from '../formats/located';

const help = (): string =>
  l10n.t(`Usage: skillwright pack <skill> [options]

Zips a skill for upload to claude.ai and prints the zip's path. The same files always
give the same zip. Lists what goes in, and what is left out: what Git ignores, files of
secrets, junk and links out of the skill. Exits 1, and writes nothing, if a file seems to
hold a secret, if the skill names a file that is left out, or if the upload would be rejected.

  --out <file.zip>        Default: <name>.zip in the working folder
  --force                 Replace a file there even if it is not an earlier pack
  --include <path>        Pack a file or folder that would be left out
  --exclude <path>        Leave one out, even if the skill names it
  --allow-secret <file>   Pack a file although it seems to hold a secret

The last three take a path in the skill, and may be repeated.

Examples:
  skillwright pack .claude/skills/release-notes
  skillwright pack skills/pdf --out dist/pdf.zip --include data/forms.csv`);

const PATHS = { type: 'string', multiple: true } as const;
const OPTIONS = {
  out: { type: 'string' },
  force: { type: 'boolean', default: false },
  include: PATHS,
  exclude: PATHS,
  'allow-secret': PATHS,
} as const;

function asLine(found: Finding): string {
  const { file, line, column, severity, rule, message } = locate(found).finding;
  return `${printable(file)}:${line}:${column} ${severity} ${rule}\n  ${message}`;
}

function adviceOn({ kind, path }: Stop, mainName: string): string {
  const argument = /^[\w./][\w./-]*$/.test(path) ? ` ${path}` : `="${printable(path)}"`;
  const advice = {
    secret: l10n.t('Take the secret out. If it is none, add {option}.', {
      option: `--allow-secret${argument}`,
    }),
    needed: l10n.t('To pack it, add {option}.', { option: `--include${argument}` }),
    final: l10n.t('It can be packed only as a plain file inside the skill.'),
  }[kind];
  if (path === mainName) return advice;
  return `${advice} ${l10n.t('To pack without it, add {option}.', { option: `--exclude${argument}` })}`;
}

function stopAsLines(stop: Stop, mainName: string): string {
  const cause = stop.kind === 'secret' ? 'secret' : 'left-out';
  return `${printable(shownPath(stop.file))}:${stop.line + 1}:1 error ${cause}\n  ${stop.message}\n  ${adviceOn(stop, mainName)}`;
}

export const command: Command = {
  get help() {
    return help();
  },
  async run(args) {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const [argument, ...extra] = positionals;
    if (argument === undefined || extra.length > 0)
      throw new Error(l10n.t('pack takes the folder of one skill.'));
    const workspace = diskWorkspace();
    const skill = skillNamedBy(workspace, argument);
    // A folder of skills may itself lie in a skill, and that one was not meant.
    if (workspace.fs.stat(resolve(argument))?.kind === 'folder' && skill.root !== resolve(argument))
      throw new Error(
        l10n.t('{path} is not a skill, but lies in the one at {root}.', {
          path: argument,
          root: shownPath(skill.root),
        }),
      );
    // A shell completes paths from the working folder, so those are taken too.
    const inSkill = (path: string): string =>
      relative(
        skill.root,
        workspace.fs.stat(resolve(skill.root, path)) || !workspace.fs.stat(resolve(path))
          ? resolve(skill.root, path)
          : resolve(path),
      );
    const plan = await planPack(
      workspace,
      skill,
      {
        include: values.include?.map(inSkill),
        exclude: values.exclude?.map(inSkill),
        allowSecrets: values['allow-secret']?.map(inSkill),
      },
      findSecrets,
    );
    for (const finding of [...plan.errors, ...plan.warnings]) tell(asLine(finding));
    for (const { path, reason } of plan.leftOut)
      tell(l10n.t('Left out {path}: {reason}.', { path: printable(path), reason }));
    for (const stop of plan.stops) tell(stopAsLines(stop, skill.main.path));
    const errorCount = plan.errors.length + plan.stops.length;
    if (errorCount > 0) {
      tell(l10n.t('Nothing was packed: {errors} to mend first.', { errors: errorAmount(errorCount) }));
      return EXIT.errorsFound;
    }

    const given = values.out ?? '.';
    const isFolder = /[\\/]$/.test(given) || workspace.fs.stat(resolve(given))?.kind === 'folder';
    const out = isFolder ? join(resolve(given), `${plan.name}.zip`) : resolve(given);
    assertRoomForPack(workspace.fs, skill, out, values.force);
    const zip = plan.zip();
    writeOrReplace(out, zip);
    for (const { path } of plan.files) tell(l10n.t('Added {path}', { path: printable(path) }));
    tell(
      l10n.t('Packed {files} into {bytes}.', {
        files: fileAmount(plan.files.length),
        bytes: byteAmount(zip.length),
      }),
    );
    print(printable(shownPath(out)));
    return EXIT.ok;
  },
};
