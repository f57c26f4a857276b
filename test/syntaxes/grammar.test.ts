import { describe, expect, test } from 'vitest';
import { highlights, markdown, skill } from './tokenize';

const argument = 'variable.language.arguments.skill';
const environment = 'variable.language.environment.skill';
const position = 'variable.language.position.skill';
const begin = 'keyword.control.command.begin.skill';
const command = 'string.interpolated.command.skill';
const end = 'keyword.control.command.end.skill';

describe.each([markdown, skill])('in %s', (scope) => {
  test.each([
    ['Fix $ARGUMENTS.', '$ARGUMENTS', argument],
    ['Compare $ARGUMENTS[12] first', '$ARGUMENTS[12]', argument],
    ['```sh\necho $ARGUMENTS\n```', '$ARGUMENTS', argument],
    ['See `a`, `${CLAUDE_SKILL_DIR}/b` and `c`', '${CLAUDE_SKILL_DIR}', environment],
    ['Run ${CLAUDE_SKILL_DIR}/scripts/a.py', '${CLAUDE_SKILL_DIR}', environment],
    ['---\nallowed-tools: Bash(${CLAUDE_PLUGIN_ROOT}/a *)\n---', '${CLAUDE_PLUGIN_ROOT}', environment],
  ])('marks the variable in %j', async (text, token, name) => {
    expect(await highlights(scope, text)).toEqual([[token, name]]);
  });

  test('marks a load-time command and the variables inside it', async () => {
    expect(await highlights(scope, 'Diff: !`git diff $ARGUMENTS` and `plain`')).toEqual([
      ['!`', begin],
      ['git diff ', command],
      ['$ARGUMENTS', argument],
      ['`', end],
    ]);
  });

  test.each([
    'Escaped \\$ARGUMENTS and \\$1',
    '$ARGUMENTS_LIST, $arguments, ${HOME} and ${CLAUDE_OTHER}',
    'Done!`code`',
    'An unclosed !`command',
    'It costs $1.00, $5,000, $20 or $5k',
    '![image](a.png)',
    '```js\nif ( !`${a}`.length) stop();\n```',
  ])('leaves %j alone', async (text) => {
    expect(await highlights(scope, text)).toEqual([]);
  });
});

describe('tokens that are only unmistakable in a skill', () => {
  const positions = "Move $0 to $1.\n```sh\nawk '{print $2}'\n```";
  const block = '```!\nnode --version\n```\nafter';

  test('marks positional arguments, in code too', async () => {
    expect(await highlights(skill, positions)).toEqual(['$0', '$1', '$2'].map((text) => [text, position]));
  });

  test('marks a command block up to its closing fence', async () => {
    expect(await highlights(skill, block)).toEqual([
      ['```!', begin],
      ['node --version', command],
      ['```', end],
    ]);
  });

  test('leaves the frontmatter alone', async () => {
    expect(await highlights(skill, '---\ndescription: Under $5\n---')).toEqual([]);
  });

  test.each([positions, block])('leaves ordinary Markdown alone: %j', async (text) => {
    expect(await highlights(markdown, text)).toEqual([]);
  });
});
