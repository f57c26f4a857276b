import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mentionAt } from '../../../server/src/core/assist/navigation';
import { planFileMove, planMoves, planRename } from '../../../server/src/core/project/planMoves';
import { project, skillText } from '../../support/project';
import { withAllTicked } from './refactoringSupport';

const ROOT = '.claude/skills/search';
const MAIN = `${ROOT}/SKILL.md`;

/** The files after the sure edits, and after the possible ones too. */
function outcome(files, plan) {
  const run = (pick) => {
    const made = project({ '.git/HEAD': '', [MAIN]: skillText({ name: 'search' }), ...files });
    const workspace = made.workspace();
    const roots = [...made.fs.files.keys()].flatMap((path) => /^(.*)\/SKILL\.md$/.exec(path)?.[1] ?? []);
    const { change, warnings } = plan(workspace, roots, workspace.skillAt(`/project/${ROOT}`));
    // Without the move, every file can be read where it was.
    made.fs.apply(pick(change.filter(({ kind }) => kind === 'edit')));
    return { read: made.read, warnings };
  };
  const sure = run((change) => change);
  return { sure: sure.read, ticked: run(withAllTicked).read, warnings: sure.warnings };
}

const renamed = (files) => outcome(files, (...known) => planRename(...known, 'lookup'));
const moved = (files, from, to) => outcome(files, (...known) => planFileMove(...known, from, to));
const inSkill = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${ROOT}/${path}`, text]));
const withBody = (body, name = 'search') => skillText({ name, body });

describe('renaming a skill', () => {
  test.each([
    ['CLAUDE.md', 'See @.claude/skills/§/SKILL.md and [it](.claude/skills/§/).'],
    ['docs/guide.md', '[it](../.claude/skills/§/SKILL.md#top)'],
    ['.claude/settings.json', '{ "command": "\\"$CLAUDE_PROJECT_DIR\\"/.claude/skills/§/run.sh" }'],
    ['.claude/settings.json', '{ "allow": ["Skill(§)", "Skill(§ *)", "Bash(.claude/skills/§/run.sh:*)"] }'],
    ['.claude-plugin/plugin.json', '{ "skills": ["./.claude/skills/§"] }'],
    ['.claude-plugin/marketplace.json', '{ "source": "./.claude/skills/§" }'],
    [
      '.claude-plugin/marketplace.json',
      '{ "plugins": [{ "source": "./.claude", "skills": ["./skills/§"] }] }',
    ],
    ['.gitignore', '/.claude/skills/§/private/\n!.claude/skills/§/a.csv\n'],
    ['Makefile', 'check:\n\tpython .claude\\skills\\§\\run.py\n'],
    ['.github/workflows/ci.yml', 'run: python ./.claude/skills/§/run.py\r\n'],
    ['说明.md', '详见.claude/skills/§/SKILL.md的说明'],
    [`${ROOT}/scripts/run.sh`, 'cat ~/.claude/skills/§/data.csv'],
    ['.claude/skills/other/SKILL.md', withBody('`../§/data.csv`, `~/.claude/skills/§`', 'other')],
  ])('is sure in %s: %j', (path, text) => {
    const { sure } = renamed({ [path]: text.replaceAll('§', 'search') });
    expect(sure(path)).toBe(text.replaceAll('§', 'lookup'));
  });

  test.each([
    [MAIN, withBody('`curl $API/v1/skills/§`', '¶')],
    [MAIN, withBody('`curl $API/skills/§/SKILL.md`', '¶')],
    [MAIN, withBody('`npx skills add acme/tools/skills/§` or github.com/acme/tools/skills/§/SKILL.md', '¶')],
    [MAIN, withBody('https://github.com/acme/tools/tree/main/skills/§', '¶')],
    [MAIN, withBody('Start it with /§ or `$§`, or as `/tools:§`.', '¶')],
    ['README.md', 'Copy it to `~/.codex/skills/§`. The `§` skill looks things up.'],
    ['README.md', '```sh\ngit clone $OTHER && cd other\nls .claude/skills/§\n```'],
    ['src/routes.py', 'path("skills/§/", views.index)'],
    ['CLAUDE.md', 'In the upstream repo acme/tools, see `.claude/skills/§/SKILL.md`.'],
    ['CHANGELOG.md', 'Added `.claude/skills/§`.'],
    ['.claude/agents/helper.md', '---\nskills:\n  - other\n  - §\n---\n'],
    ['.claude/settings.json', '{ "skillOverrides": { "§": "off" } }'],
  ])('is only listed in %s: %j', (path, text) => {
    const spelt = (name, own) => text.replaceAll('§', name).replace('¶', own);
    const { sure, ticked } = renamed({ [path]: spelt('search', 'search') });
    expect(sure(path)).toBe(spelt('search', 'lookup'));
    expect(ticked(path)).toBe(spelt('lookup', 'lookup'));
  });

  test.each([
    'Keep `~/.acme-skills/search/` and `~/.acme-skills/search/SKILL.json`.',
    'We search, re-search and research. GET https://example.com/search?q=1 or `out/search/`.',
    '`.claude/skills/search-v2/SKILL.md`, `.claude/skills/search.md`',
  ])('leaves %j alone', (body) => {
    const { ticked } = renamed({ [MAIN]: withBody(body), 'README.md': body });
    expect([ticked(MAIN), ticked('README.md')]).toEqual([withBody(body, 'lookup'), body]);
  });

  test('a permission is only listed while another skill has the name too', () => {
    const settings = '{ "allow": ["Skill(search)"] }';
    const twin = withBody('Use `~/.claude/skills/search/a.md`, or /search.');
    const { sure, ticked } = renamed({
      '.claude/settings.json': settings,
      'plugin/skills/search/SKILL.md': twin,
    });
    expect(sure('.claude/settings.json')).toBe(settings);
    expect(ticked('.claude/settings.json')).toContain('Skill(lookup)');
    expect(ticked('plugin/skills/search/SKILL.md')).toBe(twin);
  });

  test('a path through a link follows, and ignored folders are not searched', () => {
    const text = 'See `.agents/skills/search/SKILL.md`.';
    const { sure, ticked } = renamed({
      '.agents/skills/search': { linkTo: '../../.claude/skills/search' },
      '.gitignore': 'build/\n.claude/\n',
      'AGENTS.md': text,
      '.claude/CLAUDE.md': text,
      'build/AGENTS.md': text,
    });
    expect([sure('AGENTS.md'), sure('.claude/CLAUDE.md')]).toEqual(
      Array(2).fill(text.replace('search', 'lookup')),
    );
    expect(ticked('build/AGENTS.md')).toBe(text);
  });

  test('taking the name of the folder also follows the old name', () => {
    const files = { [MAIN]: skillText({ name: 'find' }), 'settings.json': '["Skill(find)"]' };
    const { sure } = outcome(files, (...known) => planRename(...known, 'search'));
    expect([sure(MAIN), sure('settings.json')]).toEqual([skillText({ name: 'search' }), '["Skill(search)"]']);
  });

  test('a folder of skills that moves is followed too', () => {
    const move = { from: '/project/.claude/skills', to: '/project/tools/skills' };
    const { sure } = outcome({ 'README.md': '[it](.claude/skills/search/SKILL.md)' }, (workspace, roots) =>
      planMoves(workspace, roots, [move]),
    );
    expect(sure('README.md')).toBe('[it](tools/skills/search/SKILL.md)');
  });
});

describe('moving a file', () => {
  test("the project's own file of that name is only listed, unless it was pointed at", () => {
    const body = (first, second) =>
      withBody(`Check the project has a \`${first}\`, else copy \`assets/${second}\`.`);
    const files = inSkill({ 'SKILL.md': body('package.json', 'package.json'), 'assets/package.json': '{}' });
    const at = (word) => (workspace, roots, skill) =>
      planFileMove(
        workspace,
        roots,
        skill,
        'assets/package.json',
        'assets/base.json',
        mentionAt(skill.main, skill.main.file.text.indexOf(word)),
      );
    expect(outcome(files, at('assets/')).sure(MAIN)).toBe(body('package.json', 'base.json'));
    expect(outcome(files, at('assets/')).ticked(MAIN)).toBe(body('base.json', 'base.json'));
    expect(outcome(files, at('package.json')).sure(MAIN)).toBe(body('base.json', 'base.json'));
  });

  test.each([
    ['`cd scripts && python run.py`', 'tools/run.py', '`cd scripts && python ../tools/run.py`'],
    [
      '```sh\ncd "${CLAUDE_SKILL_DIR}/scripts"\n./run.py\n```',
      'scripts/go.py',
      '```sh\ncd "${CLAUDE_SKILL_DIR}/scripts"\n./go.py\n```',
    ],
    ['`python -m scripts.run`', 'tools/go.py', '`python -m tools.go`'],
    ['`cp a.py scripts/run.py`', 'tools/run.py', '`cp a.py tools/run.py`'],
    ['`$PROJECT/scripts/run.py`', 'tools/run.py', '`$PROJECT/tools/run.py`'],
  ])('%j is listed for a move to %s', (body, to, after) => {
    const { sure, ticked } = moved(
      inSkill({ 'SKILL.md': withBody(body), 'scripts/run.py': '' }),
      'scripts/run.py',
      to,
    );
    expect([sure(MAIN), ticked(MAIN)]).toEqual([withBody(body), withBody(after)]);
  });

  test('a `cd` to a renamed folder is listed', () => {
    const files = inSkill({
      'SKILL.md': withBody('`cd scripts && python run.py` runs the scripts.'),
      'scripts/run.py': '',
    });
    expect(moved(files, 'scripts', 'bin').ticked(MAIN)).toBe(
      withBody('`cd bin && python run.py` runs the scripts.'),
    );
  });

  test('paths from outside follow, but not to a namesake', () => {
    const text = (path) => `Run \`python .claude/skills/search/${path}\`, not \`scripts/run.py\`.`;
    const files = {
      [`${ROOT}/scripts/run.py`]: '',
      'scripts/run.py': '',
      'CLAUDE.md': text('scripts/run.py'),
    };
    expect(moved(files, 'scripts/run.py', 'go.py').sure('CLAUDE.md')).toBe(text('go.py'));
    expect(moved(files, 'scripts/run.py', 'a b.py').sure('CLAUDE.md')).toBe(text('scripts/run.py'));
  });

  test('paths in its scripts are listed', () => {
    const script = (name) => `open(HERE / "${name}")\nopen("../assets/${name}")\nopen("out/rates.csv")\n`;
    const files = inSkill({ 'scripts/run.py': script('rates.csv'), 'assets/rates.csv': '' });
    const { sure, ticked } = moved(files, 'assets/rates.csv', 'assets/tax.csv');
    expect(sure(`${ROOT}/scripts/run.py`)).toBe(script('rates.csv'));
    expect(ticked(`${ROOT}/scripts/run.py`)).toBe(script('tax.csv'));
  });

  test.each([
    ['scripts/lib/a.mjs', 'scripts/a.mjs', "import b from './lib/b.mjs';\nrequire('./c');\nimport 'b.mjs';"],
    ['scripts/c.js', 'd.js', "import b from './b.mjs';\nrequire('../../d');\nimport 'b.mjs';"],
  ])("JavaScript's imports follow when %s goes to %s", (from, to, after) => {
    const a = "import b from './b.mjs';\nrequire('../c');\nimport 'b.mjs';";
    const files = inSkill({ 'scripts/lib/a.mjs': a, 'scripts/lib/b.mjs': '', 'scripts/c.js': '' });
    expect(moved(files, from, to).sure(`${ROOT}/scripts/lib/a.mjs`)).toBe(after);
  });

  test.each([
    ['scripts/lib/a.py', 'scripts/a.py', ['"scripts/lib/a.py" imports "scripts/lib/util.py"']],
    ['scripts/lib/util.py', 'scripts/lib/tools.py', ['"scripts/lib/a.py" imports "scripts/lib/util.py"']],
    ['scripts/lib/b.sh', 'scripts/b.sh', ['"scripts/lib/b.sh" finds other files from its own folder']],
    ['scripts/lib/b.sh', 'scripts/lib/c.sh', []],
    ['scripts', 'bin', []],
  ])('moving %s to %s warns of %j', (from, to, expected) => {
    const files = inSkill({
      'scripts/lib/a.py': 'import os, util\n',
      'scripts/lib/util.py': '',
      'scripts/lib/b.sh': 'cat "$(dirname "$0")/x"',
    });
    expect(moved(files, from, to).warnings).toEqual(expected.map((start) => expect.stringContaining(start)));
  });

  test('a script is not offered to be flattened away from what it imports', () => {
    const fixesFor = (code) =>
      project(
        inSkill({
          'SKILL.md': withBody('Run `scripts/lib/a.py`.'),
          'scripts/lib/a.py': code,
          'scripts/lib/util.py': '',
        }),
      )
        .findings()
        .flatMap((finding) => finding.fixes());
    expect([fixesFor('import os').length, fixesFor('from util import x').length]).toEqual([1, 0]);
  });

  test("a hook and the description may mean the project's file", () => {
    const fields = (path, tool) =>
      `description: Use when ${path} fails.\nallowed-tools: Bash(${tool})\nhooks:\n  Stop:\n    - command: $CLAUDE_PROJECT_DIR/${path}`;
    const text = (...paths) => skillText({ name: 'search', fields: fields(...paths) });
    const files = inSkill({ 'SKILL.md': text('scripts/a.sh', 'scripts/a.sh'), 'scripts/a.sh': '' });
    expect(moved(files, 'scripts/a.sh', 'b.sh').sure(MAIN)).toBe(text('scripts/a.sh', 'b.sh'));
  });
});

describe('what a move could leave dead or uncovered', () => {
  test('a path that a command has written to, or that the project has too, is only listed', () => {
    const body = (own, copy) =>
      withBody(`\`\`\`sh\ncp "\${CLAUDE_SKILL_DIR}/${own}" ${copy}\nchmod +x ${copy}\n\`\`\``);
    const files = inSkill({ 'SKILL.md': body('scripts/a.sh', 'scripts/a.sh'), 'scripts/a.sh': '' });
    expect(moved(files, 'scripts/a.sh', 'scripts/b.sh').sure(MAIN)).toBe(
      body('scripts/b.sh', 'scripts/a.sh'),
    );
    const both = { ...files, [MAIN]: withBody('Run `scripts/a.sh`.'), 'scripts/a.sh': '' };
    expect(moved(both, 'scripts/a.sh', 'scripts/b.sh').sure(MAIN)).toBe(both[MAIN]);
  });

  test.each([
    [
      'assets/t.html',
      '<link href="§"><a href="https://a.example/s.css">',
      's.css',
      'assets/s.css',
      'css/s.css',
      '../css/s.css',
    ],
    [
      'assets/s.css',
      'a { background: url(§) }',
      'img/a.png',
      'assets/s.css',
      'css/s.css',
      '../assets/img/a.png',
    ],
    ['scripts/a.rb', 'require_relative "§"', 'h', 'scripts/h.rb', 'lib/h.rb', '../lib/h'],
    [
      'a.md',
      '<img srcset="§ 2x, assets/s.css 3x">',
      'assets/img/a.png',
      'assets/img/a.png',
      'b.png',
      'b.png',
    ],
    ['.gitignore', '§\n', '/assets/img/a.png', 'assets/img/a.png', 'b.png', '/b.png'],
  ])('%s follows: %s', (path, text, before, from, to, after) => {
    const files = inSkill({
      'assets/s.css': '',
      'assets/img/a.png': '',
      'scripts/h.rb': '',
      [path]: text.replace('§', before),
    });
    const { sure, warnings } = moved(files, from, to);
    expect([sure(`${ROOT}/${path}`), warnings]).toEqual([text.replace('§', after), []]);
  });

  test('an import in code that a script writes out is only listed', () => {
    const code = (own, written) =>
      `// It's ours.\nrequire('${own}');\nwrite("require('${written}')", \`\nimport '${written}'\`);`;
    const { sure, ticked } = moved(
      inSkill({ 'a.js': code('./lib', './lib'), 'lib.js': '' }),
      'lib.js',
      'b.js',
    );
    expect([sure(`${ROOT}/a.js`), ticked(`${ROOT}/a.js`)]).toEqual([
      code('./b', './lib'),
      code('./b', './b'),
    ]);
  });

  test.each([
    [{ 'scripts/a.sh': '. "$(dirname "$0")/t.md"' }, 'builds the path to "data/t.md"'],
    [{ 'scripts/a.sh': '. "${0%/*}/t.md"' }, 'builds the path to "data/t.md"'],
    [{ 'scripts/a.py': 'open(ROOT / "data" / "t.md")' }, 'builds the path to "data/t.md"'],
    [{ 'SKILL.md': withBody('Read `data/<lang>.md`.') }, 'only through "data/<lang>.md"'],
    [{ '.gitignore': 'data/' }, 'Git ignores "data/t.md"'],
  ])('with %j, it is asked about', (files, warning) => {
    const all = inSkill({ 'data/t.md': '', ...files });
    expect(moved(all, 'data/t.md', 'docs/t.md').warnings).toEqual([expect.stringContaining(warning)]);
  });

  test("another skill's file of that name is not listed", () => {
    const text = 'Unlike search, it has `.claude/skills/other/references/a.md`.';
    const files = {
      [`${ROOT}/references/a.md`]: '',
      '.claude/skills/other/references/a.md': '',
      'CLAUDE.md': text,
    };
    expect(moved(files, 'references/a.md', 'b.md').ticked('CLAUDE.md')).toBe(text);
  });
});

const DECOYS = [
  (path, name) => `Check that the project has a \`${name}\`.`,
  (path) => `Leave the user's \`${path}\` alone.`,
  (path) => `https://example.com/${path} and [theirs](https://example.com/${path})`,
  (path) => `\`git@example.com:acme/${path}\``,
  (path) => `\`vendor/tool/${path}\``,
  (path) => `\`$OUT_DIR/${path}\` and \`\${CLAUDE_PROJECT_DIR}/${path}\``,
  (path) => `\`\${OTHER_SKILL_DIR}/${path}\``,
  (path) => `\`\`\`sh\ncd my-app\ncat ${path}\n\`\`\``,
  (path) => `\`\`\`sh\nmake > out/${path}\ngrep "${path}" log\n\`\`\``,
  (path) => `\`\`\`markdown\nSee [it](${path}).\n\`\`\``,
  (path) => `\`ssh host 'cat ${path}'\`\n\n\`git -C ../other log ${path}\``,
  (path) => `If the repo has \`${path}\`, use that.`,
  (path) => `Bad: \`${path}\``,
  (path) => `See the \`other-tool\` skill's \`${path}\`.`,
];
const SURE = [
  (path) => `[it](${path})`,
  (path) => `<img src="${path}">`,
  (path) => `Read \`${path}\`.`,
  (path) => `\`\${CLAUDE_SKILL_DIR}/${path}\``,
  (path) => `\`\`\`sh\ncd \${CLAUDE_SKILL_DIR}\ncp ${path} out/\n\`\`\``,
];

test('a move or a rename edits every sure path and no decoy', () => {
  const forms = fc.array(fc.constantFrom(...DECOYS, ...SURE), { minLength: 3, maxLength: 12 });
  const paths = fc.constantFrom(
    'assets/package.json',
    'references/api.md',
    'scripts/run.py',
    'references/说明.md',
  );
  const targets = fc.constantFrom('new.txt', 'notes/deep/new.md', 'assets/новый.json');
  fc.assert(
    fc.property(forms, paths, targets, fc.constantFrom('\n', '\r\n'), (parts, from, to, eol) => {
      const text = (path, name) => {
        const body = parts.map((form) => (SURE.includes(form) ? form(path) : form(from, from.split('/')[1])));
        return withBody(body.join('\n\n'), name).replaceAll('\n', eol);
      };
      const files = inSkill({ 'SKILL.md': text(from), [from]: '' });
      expect(moved(files, from, to).sure(MAIN)).toBe(text(to));
      expect(renamed(files).sure(MAIN)).toBe(text(from, 'lookup'));
    }),
    { seed: 12, numRuns: 150 },
  );
});
