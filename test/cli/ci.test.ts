import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Progress } from '../../server/src/cli/progress';
import { CLI, runCli, scratch } from '../support/disk';
import { skillText } from '../support/skills';

const SARIF_SCHEMA = 'node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
const WITH_WARNING = skillText({ body: 'Read [the notes](references/gone.md).' });

const skillsAt = (...folders) =>
  Object.fromEntries(folders.map((folder) => [`${folder}/SKILL.md`, skillText({ name: 'wrong' })]));

/** The folders of the skills that were checked, known by their wrong name. */
function checked(cwd, ...paths) {
  const { findings } = runCli(cwd, ['check', ...paths, '--format', 'json']).json();
  return findings
    .filter(({ rule }) => rule === 'name-matches-folder')
    .map(({ file }) => file.replace('/SKILL.md', ''));
}

describe('SARIF', () => {
  // One pattern of the schema is not valid under the `u` flag.
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false, allErrors: true }));
  const validate = ajv.compile(JSON.parse(readFileSync(SARIF_SCHEMA, 'utf8')));
  const faultsOf = (log) => (validate(log) ? [] : validate.errors);

  test('is valid, and says what the JSON says', () => {
    const cwd = scratch({
      ...skillsAt('技 能 #1/a'),
      'demo/SKILL.md': WITH_WARNING,
      'empty/SKILL.md': '',
      'skillwright.json': '{ "nope": 1 }',
    });
    const { status, json } = runCli(cwd, ['check', '--format', 'sarif']);
    expect(status).toBe(1);
    expect(faultsOf(json())).toEqual([]);
    const [{ results, tool }] = json().runs;
    const asFinding = ({ ruleIndex, locations: [{ physicalLocation: place }] }) => ({
      rule: tool.driver.rules[ruleIndex].id,
      file: decodeURIComponent(place.artifactLocation.uri),
      line: place.region.startLine,
      endColumn: place.region.endColumn,
    });
    expect(runCli(cwd, ['check', '--format', 'json']).json().findings).toMatchObject(results.map(asFinding));
    expect(faultsOf({ ...json(), version: '3' })).not.toEqual([]);
  });

  test('is valid with no findings, and for a skill outside the working folder', () => {
    const cwd = scratch({ 'demo/SKILL.md': skillText() });
    for (const path of ['.', scratch(skillsAt('a'))])
      expect(faultsOf(runCli(cwd, ['check', path, '--format', 'sarif']).json())).toEqual([]);
  });
});

test('annotations are one line each, escaped, and placed from the top of the checkout', () => {
  const top = scratch({ 'app/a,b/x/SKILL.md': skillText({ name: '"1%\\n::stop-commands::x"' }) });
  const { status, stdout } = runCli(join(top, 'app'), ['check', '--format', 'github'], {
    GITHUB_WORKSPACE: top,
  });
  expect(status).toBe(1);
  for (const line of stdout.trimEnd().split('\n'))
    expect(line).toMatch(
      /^::error file=app\/a%2Cb\/x\/SKILL.md,line=2,endLine=2,col=7,endColumn=\d+,title=[\w-]+::/,
    );
  expect(stdout).not.toMatch(/%(?!25|2C)/);
});

test.each([
  [[], 0],
  [['--max-warnings', '1'], 0],
  [['--max-warnings', '0'], 1],
  [['--max-warnings', 'few'], 2],
])('one warning with %j exits %i', (args, status) => {
  expect(runCli(scratch({ 'demo/SKILL.md': WITH_WARNING }), ['check', ...args]).status).toBe(status);
});

describe('file arguments', () => {
  test('check the skills they belong to, once each and by their real path', () => {
    const cwd = scratch({
      ...skillsAt('a', 'b', 'c'),
      'a/scripts/x.py': '',
      'b/logo.png': '',
      'README.md': '',
    });
    symlinkSync('a', join(cwd, 'link'));
    expect(checked(cwd, 'README.md', 'a/scripts/x.py', 'a/SKILL.md', 'b/logo.png', 'link')).toEqual([
      'a',
      'b',
    ]);
  });

  test('that belong to no skill pass under pre-commit, and only there', () => {
    const cwd = scratch({ ...skillsAt('a'), 'docs/README.md': '' });
    expect(runCli(cwd, ['check', 'docs/README.md'], { PRE_COMMIT: '1' }).status).toBe(0);
    expect(runCli(cwd, ['check', 'docs'], { PRE_COMMIT: '1' }).status).toBe(2);
    expect(runCli(cwd, ['check', 'docs/README.md']).status).toBe(2);
  });
});

describe('.gitignore', () => {
  const repository = (gitignore) =>
    scratch({
      '.git/info/exclude': 'scratch/',
      '.gitignore': gitignore,
      ...skillsAt('app/skills/a', 'app/dist/b', 'app/scratch/c', '.claude/skills/d'),
    });

  test('is respected from the top, and from a subfolder', () => {
    const top = repository('dist/\n.claude/');
    expect(checked(top)).toEqual(['app/skills/a']);
    expect(checked(top, 'app')).toEqual(['app/skills/a']);
    expect(checked(join(top, 'app'))).toEqual(['skills/a']);
  });

  test.each(['.claude/', '.claude/*', '.claude/skills/*', '.claude/skills/d', '*'])(
    'with %s does not hide an agent folder that was asked for',
    (pattern) => {
      const top = repository(pattern);
      for (const path of ['.claude', '.claude/skills'])
        expect(checked(top, path)).toEqual(['.claude/skills/d']);
    },
  );

  test.each(['dist/', 'app/dist/*', 'app'])(
    'with %s does not hide another folder that was asked for',
    (pattern) => {
      expect(checked(repository(pattern), 'app/dist')).toEqual(['app/dist/b']);
    },
  );

  test('above the repository is not read', () => {
    const top = scratch({
      '.gitignore': 'a',
      'inner/.git': 'gitdir: elsewhere',
      ...skillsAt('inner/skills/a'),
    });
    expect(checked(top, 'inner/skills')).toEqual(['inner/skills/a']);
  });
});

const hasScript = spawnSync('script', ['-qec', 'true', '/dev/null']).status === 0;
test.skipIf(!hasScript)('colour is for a terminal only, and NO_COLOR turns it off', () => {
  const cwd = scratch(skillsAt('a'));
  const onTerminal = (env) =>
    spawnSync('script', ['-qec', '"$NODE" "$CLI" check', '/dev/null'], {
      cwd,
      encoding: 'utf8',
      env: { PATH: process.env.PATH, TERM: 'xterm-256color', NODE: process.execPath, CLI, ...env },
    }).stdout;
  expect(onTerminal()).toContain('\x1b[31merror');
  expect(onTerminal({ NO_COLOR: '1' })).toContain(' error ');
  expect(runCli(cwd, ['check'], { CI: 'true', TERM: 'xterm-256color' }).stdout).not.toContain('\x1b');
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('only a long run shows progress', () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const all = [new Progress('checking', 2000), new Progress('searching')];
  for (const progress of all) progress.step();
  expect(write).not.toHaveBeenCalled();
  vi.setSystemTime(Date.now() + 11_000);
  for (const progress of all) progress.step();
  expect(write.mock.calls.map(([text]) => text.trim())).toEqual([
    'Checking 2 of 2,000 skills…',
    'Looking for skills in 2 folders…',
  ]);
});

test.each(['check', 'inspect', 'new', 'pack'])(
  '%s --help has an example, and its options are in the docs',
  (command) => {
    const { status, stdout } = runCli(scratch(), [command, '--help']);
    expect(status).toBe(0);
    expect(stdout).toMatch(new RegExp(`Examples?:\n  skillwright ${command}`));
    for (const option of stdout.match(/--[a-z-]+/g))
      expect(readFileSync('docs/cli.md', 'utf8')).toContain(option);
  },
);
