import { describe, expect, test } from 'vitest';
import { followMoves } from '../../../server/src/core/changes/followMoves';
import { bundledPath, moveFile } from '../../../server/src/core/changes/moveFile';
import { renameSkill } from '../../../server/src/core/changes/renameSkill';
import { planRename } from '../../../server/src/core/project/planMoves';
import { demo, project, skillText } from '../../support/project';
import { withAllTicked } from './refactoringSupport';

function move(options, from, to, pick = (change) => change) {
  const made = demo(options);
  made.fs.apply(pick(moveFile(made.skill(), from, to)));
  return made;
}

describe('moving a file', () => {
  test.each([
    ['[a](references/a_1.md#top "T")', '[a](docs/b%20c_2.md#top "T")'],
    ['[a](<./references/a_1.md>)', '[a](<./docs/b c_2.md>)'],
    ['[references/a_1.md](references/a_1.md)', '[docs/b c_2.md](docs/b%20c_2.md)'],
    ['[a]: references/a_1.md', '[a]: docs/b%20c_2.md'],
    ['Read `a_1.md`.', 'Read `a_1.md`.'],
    ['Read references/a\\_1.md.', 'Read docs/b c\\_2.md.'],
    ['参见references/a_1.md的说明', '参见docs/b c_2.md的说明'],
    ['`references\\a_1.md`', '`docs\\b c_2.md`'],
    ['`${CLAUDE_SKILL_DIR}/references/a_1.md`', '`${CLAUDE_SKILL_DIR}/docs/b c_2.md`'],
    ['`~/.claude/skills/demo/references/a_1.md`', '`~/.claude/skills/demo/docs/b c_2.md`'],
    ['```sh\ncat references/a_1.md\n```', '```sh\ncat "docs/b c_2.md"\n```'],
    ['https://example.com/references/a_1.md', 'https://example.com/references/a_1.md'],
  ])('%j becomes %j', (body, after) => {
    const made = move({ body, files: { 'references/a_1.md': '' } }, 'references/a_1.md', 'docs/b c_2.md');
    expect(made.main()).toBe(skillText({ body: after }));
  });

  test('links inside it follow, and paths from the root stay', () => {
    const text = '[b](b.md) [up](../SKILL.md) [here](#x) `scripts/s.py` `b.md` `out.md`';
    const files = { 'references/a.md': text, 'references/b.md': '', 'scripts/s.py': '' };
    expect(move({ files }, 'references/a.md', 'a.md', withAllTicked).read('demo/a.md')).toBe(
      '[b](references/b.md) [up](SKILL.md) [here](#x) `scripts/s.py` `references/b.md` `out.md`',
    );
  });

  test('a link from the top is rebased when its document moves down', () => {
    const files = { 'a.md': '[b](references/b.md)', 'references/b.md': '' };
    expect(move({ files }, 'a.md', 'references/a.md').read('demo/references/a.md')).toBe('[b](b.md)');
  });

  test('a bare name that becomes ambiguous gets its folder', () => {
    const files = { 'scripts/run.py': '', 'tools/go.py': '' };
    const made = move({ body: '`run.py` and `go.py`', files }, 'tools/go.py', 'tools/run.py', withAllTicked);
    expect(made.main()).toContain('`scripts/run.py` and `tools/run.py`');
  });

  test('a folder takes along its patterns, but not what is missing from it', () => {
    const body = '`references/`, `references/<name>.md`, [a](references), `references/out.md`';
    const made = move({ body, files: { 'references/a.md': '' } }, 'references', 'docs');
    expect(made.main()).toContain('`docs/`, `docs/<name>.md`, [a](docs), `references/out.md`');
  });

  test.each([
    ['license: LICENSE # ours', 'LICENSE', 'legal/MIT', 'license: legal/MIT # ours'],
    ['license: Terms in LICENSE.txt.', 'LICENSE.txt', 'terms.txt', 'license: Terms in terms.txt.'],
    ['license: LICENSE.txt', 'LICENSE.txt', 'a #1.txt', 'license: "a #1.txt"'],
    [
      'allowed-tools: Bash(sh scripts/a.sh:*)',
      'scripts/a.sh',
      'bin/b.sh',
      'allowed-tools: Bash(sh bin/b.sh:*)',
    ],
    ['compatibility: Needs a README.md', 'README.md', 'about.md', 'compatibility: Needs a README.md'],
  ])('the frontmatter %j follows', (fields, from, to, after) => {
    expect(move({ fields, files: { [from]: '' } }, from, to).main()).toBe(skillText({ fields: after }));
  });

  test("Codex's icons follow", () => {
    const yaml = (folder) =>
      `interface:\r\n  icon_small: "./${folder}/s.png" # small\r\n  icon_large: ${folder}/l.png\r\n`;
    const files = { 'agents/openai.yaml': yaml('assets/i'), 'assets/i/s.png': '', 'assets/i/l.png': '' };
    expect(move({ files }, 'assets/i', 'assets/j').read('demo/agents/openai.yaml')).toBe(yaml('assets/j'));
  });

  test('files that move together keep their links, also into another skill', () => {
    const made = project({
      'one/SKILL.md': skillText({ name: 'one', body: '`references/a.md`' }),
      'one/references/a.md': '[b](b.md) `scripts/s.py`',
      'one/references/b.md': '',
      'one/scripts/s.py': '',
      'two/SKILL.md': skillText({ name: 'two', body: '[b](../one/references/b.md)' }),
    });
    const moves = ['a', 'b'].map((name) => ({
      from: `/project/one/references/${name}.md`,
      to: `/project/two/${name}.md`,
    }));
    made.fs.apply(followMoves([made.skill('one'), made.skill('two')], moves));
    expect(made.read('one/SKILL.md')).toContain('`../two/a.md`');
    expect(made.read('one/references/a.md')).toBe('[b](b.md) `../one/scripts/s.py`');
    expect(made.read('two/SKILL.md')).toContain('[b](b.md)');
  });

  test.each([
    ['a.md', 'docs/b.md', 'already exists'],
    ['a.md', 'docs/B.md', 'already exists'],
    ['a.md', 'docs/b.md/a.md', 'is a file'],
    ['docs', 'docs/old', 'into itself'],
    ['a.md', '../a.md', 'inside the skill'],
    ['a.md', '/tmp/a.md', 'inside the skill'],
    ['a.md', '', 'inside the skill'],
    ['a.md', 'a?.md', 'cannot hold'],
    ['a.md', 'docs/skill.md', 'for a skill'],
  ])('%s to "%s" is refused', (from, typed, reason) => {
    const skill = demo({ files: { 'a.md': '', 'docs/b.md': '' } }).skill();
    expect(() => moveFile(skill, from, bundledPath(typed))).toThrow(reason);
  });
});

describe('renaming a skill', () => {
  const own = (name) =>
    skillText({
      fields: `name: '${name}' # kept\nallowed-tools: Bash(~/.claude/skills/${name}/scripts/s.py:*)`,
      body: `\`cd ~/.claude/skills/${name}\`, \`skills/${name}/scripts/s.py\`, [s](../${name}/scripts/s.py), the pdf format, \`out/pdf/\``,
    });
  const sibling = (name) =>
    skillText({
      name: 'other',
      body: `[p](../${name}/SKILL.md#a), \`../${name}/data.csv\`, \`skills/${name}\`, \`../pdf-2/x.md\`, https://example.com/skills/pdf/`,
    });
  const distant = (name) =>
    skillText({
      name: 'far',
      body: `\`a/skills/${name}/SKILL.md\`, \`b/skills/pdf/SKILL.md\`, \`../pdf/x.md\``,
    });

  test('changes the name, the folder and every path that spells it', () => {
    const made = project({
      'a/skills/pdf/SKILL.md': own('pdf'),
      'a/skills/pdf/scripts/s.py': '',
      'a/skills/pdf/agents/openai.yaml': 'interface:\n  default_prompt: Use $pdf, not $pdf-2.\n',
      'a/skills/other/SKILL.md': sibling('pdf'),
      'b/skills/far/SKILL.md': distant('pdf'),
    });
    const others = ['/project/a/skills/other', '/project/b/skills/far'];
    made.fs.apply(planRename(made.workspace(), others, made.skill('a/skills/pdf'), 'forms').change);
    expect(made.read('a/skills/forms/SKILL.md')).toBe(own('forms'));
    expect(made.read('a/skills/forms/agents/openai.yaml')).toContain('Use $forms, not $pdf-2.');
    expect(made.read('a/skills/other/SKILL.md')).toBe(sibling('forms'));
    expect(made.read('b/skills/far/SKILL.md')).toBe(distant('forms'));
  });

  test.each([
    ['taken', 'already exists'],
    ['Bad', 'capital'],
    ['../out', 'only lower-case'],
  ])('to "%s" is refused', (name, reason) => {
    expect(() => renameSkill(demo({ files: { '../taken/a.txt': '' } }).skill(), name)).toThrow(reason);
  });
});
