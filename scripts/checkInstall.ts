// Installs the CLI outside the checkout, from a tarball and from the last commit, and uses it.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { projectRoot } from './editor/project';

const scratch = mkdtempSync(join(tmpdir(), 'skillwright-install-'));

function npm(cwd: string, ...args: string[]): void {
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: 'inherit' });
}

function packTarball(): string {
  const folder = mkdtempSync(join(scratch, 'tarball-'));
  npm(projectRoot, 'pack', '--pack-destination', folder);
  return join(folder, ...readdirSync(folder));
}

function checkInstall(source: string): void {
  const cwd = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
  npm(cwd, 'install', '--no-audit', '--no-fund', source);
  const installed = readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(installed, ['skillwright'], 'Everything is bundled, so no other package may be pulled.');

  const skillwright = (expectedStatus: number, ...args: string[]): string => {
    const run = spawnSync(join(cwd, 'node_modules/.bin/skillwright'), args, { cwd, encoding: 'utf8' });
    assert.ifError(run.error);
    assert.equal(run.status, expectedStatus, `skillwright ${args.join(' ')}\n${run.stdout}${run.stderr}`);
    return run.stdout;
  };
  const description = 'Greets a new colleague. Use when the user asks for a welcome message.';
  skillwright(0, 'new', 'demo', '--description', description, '--dir', 'skills');
  assert.equal(JSON.parse(skillwright(0, 'check', '--format', 'json')).skills, 1);

  // A template that lost a file on the way would give a warning.
  for (const id of readdirSync(join(projectRoot, 'templates')))
    skillwright(0, 'new', id, '--template', id, '--description', `Tries the ${id} template.`);
  skillwright(0, 'check', '--max-warnings', '0');
  assert.match(
    execFileSync(join(cwd, '.claude/skills/script-node/scripts/run.mjs'), ['--help'], { encoding: 'utf8' }),
    /--dry-run/,
  );
  assert.equal(skillwright(0, 'pack', 'skills/demo'), 'demo.zip\n');

  // Only counting tokens finds this, so it shows that the data files were installed too.
  writeFileSync(join(cwd, 'skills/demo/SKILL.md'), `\n${'Say hello again. '.repeat(2000)}\n`, { flag: 'a' });
  assert.match(skillwright(0, 'check'), /5,?000/);
  console.log(`Works when installed from ${source}`);
}

try {
  checkInstall(packTarball());
  checkInstall(`git+${pathToFileURL(projectRoot).href}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
