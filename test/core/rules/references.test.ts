import { describe, expect, test } from 'vitest';
import { project, demo, skillText } from '../../support/project';

const FILES = { 'references/api.md': '# API\n\n## Error codes\n', 'scripts/run.py': 'print()\n' };
const KNOWN = 'Read `references/api.md`.\n\n';
const skill = (body, files = {}) => demo({ body: KNOWN + body, files: { ...FILES, ...files } });
const rules = (made) => made.findings().map(({ rule }) => rule);

describe('a missing file', () => {
  test.each([
    ['See [it](references/gone.md).', 'references/gone.md'],
    ['See [it](<references/gone file.md> "Title").', 'references/gone file.md'],
    ['See [it](references/gone%20file.md#part).', 'references/gone%20file.md'],
    ['![Chart](assets/gone.png)', 'assets/gone.png'],
    ['See [it][ref].\n\n[ref]: references/gone.md', 'references/gone.md'],
    ['| a | b |\n| - | - |\n| x | [it](gone.md) |', 'gone.md'],
    ['<steps>\nSee [it](gone.md).\n</steps>', 'gone.md'],
    ['> - See\n>   [it](gone.md).', 'gone.md'],
    ['See [references/gone.md](references/gone.md).', 'references/gone.md'],
    ['See `references/gone.md`.', 'references/gone.md'],
    ['See **references/gone.md**, then references/gone.md.', 'references/gone.md'],
    ['详见references/gone.md获取说明。', 'references/gone.md'],
    ['```bash\npython3 scripts/gone.py --all\n```', 'scripts/gone.py'],
    ['Run `python3 {baseDir}/gone.py`.', '{baseDir}/gone.py'],
    ['Run `${CLAUDE_SKILL_DIR}/tools/gone`.sh or `<skill-dir>/gone.py`.', '<skill-dir>/gone.py'],
    ['Run `python3 ./run.py`.', './run.py'],
  ])('in %j', (body, marked) => expect(skill(body).brief()).toEqual([`warning missing-file: ${marked}`]));

  test.each([
    'Call `ops[x](a, b)` or `[text](references/gone.md)`.',
    '```markdown\nSee [it](references/gone.md).\n```',
    'Edit `src/lib.ts`, then plot to figures/out.png.',
    'Save the notes to `references/notes.md`.',
    'Read `references/local.md` if it exists.',
    "See `other-skill`'s `references/x-ray.md`.",
    'Add a file such as `references/schema.md`.',
    'Read `references/<topic>.md`, `references/*.md` or `references/`.',
    'See https://example.com/references/gone.md and [it](https://example.com/gone.md).',
    'Read `plan.md` and the `README.md`.',
    '```\nscripts/\n├── scripts/gone.py\n```',
    '[^1]: gone.md',
  ])('is not claimed for %j', (body) => expect(skill(body).brief()).toEqual([]));

  test("is not claimed for the user's own script", () => {
    expect(demo({ body: '```bash\n./scripts/deploy.sh\n```' }).brief()).toEqual([]);
  });

  test('is found in a reached document, beside it or from the root', () => {
    const made = skill('And `references/b.md`.', {
      'references/b.md': '[a](api.md) `references/api.md` [c](../scripts/run.py) [d](gone.md)',
    });
    expect(made.findings().map(({ file, span }) => [file.path, file.slice(span)])).toEqual([
      ['/project/demo/references/b.md', 'gone.md'],
    ]);
  });

  test('is corrected in every mention, in its own style', () => {
    const made = skill('[references/apii.md](references/apii.md#error-codes), `./references/apii.md`').fix(
      'Change the path',
    );
    expect(made.main()).toContain(
      '[references/api.md](references/api.md#error-codes), `./references/api.md`',
    );
  });

  test('can be created', () => {
    expect(skill('See [it](references/tone.md).').fix('Create').brief()).toEqual([]);
  });

  test('does not also make the file it meant an orphan', () => {
    expect(rules(demo({ body: 'Read `references/tonee.md`.', files: { 'references/tone.md': '' } }))).toEqual(
      ['missing-file'],
    );
  });
});

test.each([
  ['my notes.md', 'See `references/my notes.md` and [it](references/my%20notes.md).'],
  ['参考.md', '见 references/参考.md。'],
  ['a_b.md', 'See references/a\\_b.md.'],
  ['cafe\u0301.md', 'See [it](references/café.md).'],
  ['x.md', 'Read `references/<topic>.md`.'],
  ['x.md', 'Read the files in `references/`.'],
])('the file %j is reached by %j', (name, body) =>
  expect(skill(body, { [`references/${name}`]: '' }).brief()).toEqual([]),
);

test.each([false, true])('the wrong case is found and fixed (disk ignores case: %s)', (ignoresCase) => {
  const made = demo({ body: 'See [it](References/API.md).', files: FILES, ignoresCase });
  expect(made.brief()).toEqual(['warning path-case: References/API.md']);
  expect(made.fixAll().main()).toContain('[it](references/api.md)');
});

test('a skill on a Windows drive reads like any other', () => {
  const made = demo({
    base: 'C:/Users/Me/我的 skills',
    body: `${KNOWN}[a](gone.md) [b](../tone.md)`,
    files: { ...FILES, '../tone.md': '' },
  });
  expect(made.brief()).toEqual(['warning missing-file: gone.md', 'info outside-skill: ../tone.md']);
});

test.each([
  ['[a](references/api.md#error-codes) [b](references/api.md#L3)', []],
  ['## 🚀 Set-up & `run_it`\n\n[a](#-set-up--run_it) <a id="x"></a> [b](#x)', []],
  ['[a](references/api.md#errors)', ['warning broken-anchor: errors']],
  ['[a](#nowhere)', ['warning broken-anchor: nowhere']],
  ['[a](../gone.md)', ['warning outside-skill: ../gone.md']],
  [
    'Run `python3 $HOME/.claude/skills/demo/scripts/run.py`.',
    ['warning install-path: $HOME/.claude/skills/demo/scripts/run.py'],
  ],
  ['Run `python3 /path/to/demo/scripts/run.py`.', []],
  ['```powershell\npython scripts\\run.py\n```', []],
])('%j', (body, expected) => expect(skill(body).brief()).toEqual(expected));

test('a plugin variable leads to the plugin', () => {
  const files = { '../../.claude-plugin/plugin.json': '{}', '../../shared/tone.md': '' };
  const body = 'Read `${CLAUDE_PLUGIN_ROOT}/shared/tone.md` and `${CLAUDE_PLUGIN_ROOT}/skills/demo/gone.md`.';
  expect(demo({ folder: 'skills/demo', body, files }).brief()).toEqual([
    'warning missing-file: ${CLAUDE_PLUGIN_ROOT}/skills/demo/gone.md',
  ]);
});

describe('one level deep', () => {
  const chain = {
    'references/api.md': 'See [b](b.md).',
    'references/b.md': 'See `references/c.md`.',
    'references/c.md': 'See [a](api.md).',
  };

  test('a chain shows its route, and linking mends it', () => {
    const made = skill('', chain);
    expect(made.findings()[0].message).toContain(
      'SKILL.md → references/api.md → references/b.md → references/c.md',
    );
    expect(made.fix().brief()).toEqual([]);
  });

  test('a folder or pattern covers a chain', () => {
    expect(skill('The rest is in `references/*.md`.', chain).brief()).toEqual([]);
  });

  test('a nested document is a warning, a nested script advice, and flattening mends it', () => {
    const made = skill('[v2](references/v2/api.md) `scripts/lib/x.py`', {
      'references/v2/api.md': '[a](../api.md)',
      'scripts/lib/x.py': '',
    });
    expect(made.brief()).toEqual([
      'warning nested-path: references/v2/api.md',
      'info nested-path: scripts/lib/x.py',
    ]);
    expect(made.fix().read('demo/references/v2-api.md')).toBe('[a](api.md)');
    expect(made.brief()).toEqual(['info nested-path: scripts/lib/x.py']);
  });
});

test('files for people, tools and scripts are no orphans', () => {
  const files = {
    'README.md': '',
    'LICENSE.md': '',
    'evals/case.md': '',
    'assets/page.md': '',
    'prompts/system.md': '',
    'scripts/run.py': 'open("prompts/system.md")',
  };
  expect(skill('', files).brief()).toEqual([]);
});

test('skill.md is renamed', () => {
  expect(
    demo({ files: { 'skill.md': skillText() } })
      .fix()
      .main(),
  ).toBe(skillText());
});

test.each([
  'references/Security.md',
  'references/Changes.md',
  'references/License-policy.md',
  'Security-checklist.md',
])('%s is a reference, although it is named like a file for people', (path) => {
  const made = demo({ body: `Read \`${path.toLowerCase()}\`.`, files: { [path]: 'See [more](gone.md).' } });
  expect(made.brief()).toEqual([`warning path-case: ${path.toLowerCase()}`, 'warning missing-file: gone.md']);
});

test("a script of the project's own is not missing from the skill, unless the path starts at the skill", () => {
  const made = (body, files) => demo({ folder: '.claude/skills/demo', body, files }).brief();
  const inProject = { '../../../scripts/audit.js': '' };
  expect(made('Run `node scripts/audit.js`.', {})).toEqual(['warning missing-file: scripts/audit.js']);
  expect(made('Run `node scripts/audit.js`.', inProject)).toEqual([]);
  expect(made('Run `node {baseDir}/scripts/audit.js`.', inProject)).toHaveLength(1);
  expect(made('Run [it](scripts/audit.js).', inProject)).toHaveLength(1);
});

test('a chain of several steps is one finding, and one fix mends it', () => {
  const files = { 'a.md': 'Then [b](b.md).', 'b.md': 'Then [c](c.md).', 'c.md': 'Done.' };
  const made = demo({ body: 'Start with [a](a.md).', files });
  expect(made.brief()).toEqual(['warning reference-chain: a.md']);
  expect(made.fix().brief()).toEqual([]);
});

test.each([
  '```json\n{ "command": "~/.claude/skills/demo/scripts/run.py" }\n```',
  'Read `${ROOT:-${CLAUDE_PLUGIN_ROOT}}/skills/demo/scripts/run.py`.',
])('an install path that cannot be helped is quiet: %s', (body) => {
  expect(demo({ body, files: { 'scripts/run.py': '' } }).brief()).toEqual([]);
});

test('a page or a command named skill.md is no skill', () => {
  const isSkill = (folder) =>
    project({ [`${folder}/skill.md`]: '# About skills' })
      .workspace()
      .skillAt(`/project/${folder}`) !== undefined;
  expect(['commands', 'docs', 'skills/docs', 'pdf'].map(isSkill)).toEqual([false, false, true, true]);
  expect(
    demo({ body: 'Read `references/skill.md`.', files: { 'references/skill.md': 'About.' } }).brief(),
  ).toEqual([]);
});

test.each([
  [3, 3],
  [4, 1],
])('documents in %i subfolders give %i findings', (count, findings) => {
  const paths = Array.from({ length: count }, (_, index) => `references/v${index}/api.md`);
  const files = Object.fromEntries(paths.map((path) => [path, 'The API.']));
  expect(demo({ body: paths.map((path) => `- Read \`${path}\`.`).join('\n'), files }).brief()).toHaveLength(
    findings,
  );
});

test.each([
  "Follow the `logging` skill's `references/levels.md`.",
  `${'Each has a SKILL.md. '.repeat(5)}\n\n- **Examples**: \`references/api.md\` for the calls that the company's own services make, and also use \`references/rules.md\`.`,
])("another skill's file, or one in a list of examples, is not missing: %#", (body) => {
  expect(
    demo({ body, files: FILES })
      .brief()
      .filter((each) => each.includes('missing-file')),
  ).toEqual([]);
});

test('a stand-in for a link is as quiet in a reference as in SKILL.md', () => {
  const files = { 'references/a.md': 'Cite it as [the guide](link), as in [these](../assets/gone).' };
  expect(demo({ body: 'Read `references/a.md`.', files }).brief()).toEqual([
    'warning missing-file: ../assets/gone',
  ]);
});

test('a skill.md that the scan takes for a skill is a nested skill, and is not checked twice', () => {
  const made = demo({ body: 'Read `inner/skill.md`.', files: { 'inner/skill.md': 'See [it](gone.md).' } });
  expect(made.brief()).toEqual(['warning nested-skill: inner/skill.md']);
});
