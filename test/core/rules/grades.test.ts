import { describe, expect, test } from 'vitest';
import { doubtOf, gradeOf } from '../../../server/src/core/skill/grade';
import { demo } from '../../support/project';

const FILES = {
  'references/api.md': '',
  'scripts/helper.py': '',
  'assets/logo.png': '',
  'forms.md': '',
  'docs/index.md': '',
};

function judged(body) {
  const skill = demo({ folder: 'skills/demo', body, files: FILES }).skill();
  const mention = skill.main.mentions.at(-1);
  return doubtOf(mention, skill) ?? gradeOf(mention, skill);
}

test.each([
  ['[it](references/api.md)', 'certain'],
  ['<img alt="x" src="assets/logo.png">', 'certain'],
  ['`python ${CLAUDE_SKILL_DIR}/scripts/helper.py`', 'certain'],
  ['`cp a.png {baseDir}/assets/logo.png`', 'likely'],
  ['Read `references/api.md`.', 'likely'],
  ['See forms.md.', 'likely'],
  ['`cp assets/logo.png out/`', 'likely'],
  ['`grep -n "limit" references/api.md`', 'likely'],
  ['`~/.claude/skills/demo/scripts/helper.py`', 'likely'],
  ['`$DEMO_DIR/scripts/helper.py`', 'likely'],
  ['`cd /path/to/demo && python scripts/helper.py`', 'likely'],
  ['Fill in `forms.md`.', 'bare-name'],
  ['Read `api.md`.', 'bare-name'],
  ['`$OTHER_SKILL_DIR/scripts/helper.py`', 'longer-path'],
  ['`git show main:scripts/helper.py`', 'longer-path'],
  ['`cd app && python scripts/helper.py`', 'after-cd'],
  ['```sh\ncp a.png \\\n  assets/logo.png # ours\n```', 'output'],
  ['```sh\nconvert a -o assets/logo.png\n```', 'output'],
  ['`rg "scripts/helper.py" .`', 'sample'],
  ['```json\n{ "main": "scripts/helper.py" }\n```', 'sample'],
  ['Update `docs/index.md`.', 'users-own'],
])('by its structure, %j is %s', (body, expected) => expect(judged(body)).toBe(expected));

// One for each row of the table, in its order.
test.each([
  ['Bad: `scripts/helper.py`', 'sample'],
  ['Write it so, not `scripts\\helper.py`.', 'sample'],
  ['Keep one such as `references/schema.md`.', 'sample'],
  ["Read the project's `references/api.md`.", 'users-own'],
  ['In the upstream repository, read `references/api.md`.', 'longer-path'],
  ['See whether the project has `references/api.md`.', 'users-own'],
  ["Read `other-tool`'s `references/api.md`.", 'another-skill'],
  ['Save the picture as `assets/logo.png`.', 'output'],
  ['It generates `references/schema.md`.', 'output'],
  ['Read `references/schema.md` if it exists.', 'not-there'],
])('by its wording, %j is %s', (body, expected) => expect(judged(body)).toBe(expected));

describe('unattended fixes', () => {
  const files = { ...FILES, 'references/agents.md': '' };

  test.each([
    '```sh\ncat AGENTS.md\n```',
    'Read [the rules](AGENTS.md).',
    '`cp assets/logo.png Assets/Logo.png`',
    'Bad: `scripts\\helper.py`',
    'Bad: [it](..\\scripts\\helper.py)',
    '`grep "scripts\\/helper.py" log`',
    '`grep "${CLAUDE_SKILL_DIR}\\/scripts\\/helper.py" log`',
  ])('%j is no finding', (text) => {
    const made = demo({ body: 'Read `references/`.', files: { ...files, 'references/b.md': text } });
    expect(made.brief().filter((each) => /path-case|backslash/.test(each))).toEqual([]);
    expect(made.fixAll().read('demo/references/b.md')).toBe(text);
  });

  test.each([
    ['References/API.md', 'references/api.md'],
    ['references\\api.md', 'references/api.md'],
  ])('%s is corrected only where it is certain, and offered elsewhere', (wrong, right) => {
    const body = (certain, likely) =>
      `[${certain}](${certain}), \`{baseDir}/${certain}\`. Read \`${likely}\`.`;
    const made = () => demo({ body: body(wrong, wrong), files });
    expect(made().fixAll().main()).toContain(body(right, wrong));
    expect(made().fix().main()).toContain(body(right, right));
  });

  test('a link that two files could satisfy is left', () => {
    const made = demo({ body: '[it](references/Api.md)', files: { ...FILES, 'references/API.md': '' } });
    expect(made.fixAll().main()).toContain('[it](references/Api.md)');
  });
});
