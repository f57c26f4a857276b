import { parseArgs } from 'node:util';
import { join, resolve } from 'pathe';
import type { Finding } from '../../core/lint/lint';
import { counted, printable } from '../../core/text/wording';
import { assertRoomForPack, planPack } from '../../core/workspace/pack';
import { diskWorkspace } from '../../node/diskWorkspace';
import { writeOrReplace } from '../../node/writeChange';
import { EXIT, print, shownPath, skillNamedBy, tell, type Command } from '../command';
import { locate } from '../formats/located';

const HELP = `Usage: skillwright pack <skill> [options]

Zips a skill for upload to claude.ai and prints the zip's path. The same files always
give the same zip. Exits 1, and writes nothing, if the upload would be rejected.
Secrets, private keys, .git, junk and links out of the skill are left out, and listed.

  --out <file.zip>   Default: <name>.zip in the working folder
  --force            Replace a file there even if it is not an earlier pack

Examples:
  skillwright pack .claude/skills/release-notes
  skillwright pack skills/pdf --out dist/pdf.zip`;

const OPTIONS = { out: { type: 'string' }, force: { type: 'boolean', default: false } } as const;

function asLine(found: Finding): string {
  const { file, line, column, severity, rule, message } = locate(found).finding;
  return `${printable(file)}:${line}:${column} ${severity} ${rule}\n  ${message}`;
}

export const command: Command = {
  help: HELP,
  run(args) {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const [argument, ...extra] = positionals;
    if (argument === undefined || extra.length > 0) throw new Error('pack takes the folder of one skill.');
    const workspace = diskWorkspace();
    const skill = skillNamedBy(workspace, argument);
    // A folder of skills may itself lie in a skill, and that one was not meant.
    if (workspace.fs.stat(resolve(argument))?.kind === 'folder' && skill.root !== resolve(argument))
      throw new Error(`${argument} is not a skill, but lies in the one at ${shownPath(skill.root)}.`);
    const plan = planPack(workspace, skill);
    for (const finding of [...plan.errors, ...plan.warnings]) tell(asLine(finding));
    for (const { path, reason } of plan.leftOut) tell(`Left out ${printable(path)}: ${reason}.`);
    if (plan.errors.length > 0) {
      tell(`Nothing was packed: ${counted(plan.errors.length, 'error')} to mend first.`);
      return EXIT.errorsFound;
    }

    const given = values.out ?? '.';
    const isFolder = /[\\/]$/.test(given) || workspace.fs.stat(resolve(given))?.kind === 'folder';
    const out = isFolder ? join(resolve(given), `${plan.name}.zip`) : resolve(given);
    assertRoomForPack(workspace.fs, skill, out, values.force);
    const zip = plan.zip();
    writeOrReplace(out, zip);
    tell(`Packed ${counted(plan.fileCount, 'file')} into ${counted(zip.length, 'byte')}.`);
    print(printable(shownPath(out)));
    return EXIT.ok;
  },
};
