import { expect, test } from 'vitest';
import { LOCAL_AGENTS } from '../../../server/src/core/agents/profiles';
import { inspect } from '../../../server/src/core/assist/inspect';
import { targetsFor } from '../../../server/src/core/config/targets';
import { savedSkillAt } from '../../../server/src/core/skill/loadedFolder';
import { machine } from './support';

const withFields = (lines) => `---\nname: pdf\n${lines}\n---\nBody.\n`;
const both = (text) =>
  machine({
    '.agents/skills/pdf/SKILL.md': text,
    '.claude/skills/pdf': { linkTo: '/work/app/.agents/skills/pdf' },
  });

test.each([
  ['description: Fills forms.', 'listed'],
  ['description: Fills form #3 and others.', 'text lost'],
  ['description: Fills <pdf> forms.', 'text lost in VS Code'],
  ['description: Fills forms.\ndisable-model-invocation: true', 'manual only in 4 agents'],
  ['description: "Fills\nmodel: [', 'rejected by 3 agents'],
])('the tree and inspect agree on %j', (lines, text) => {
  const disk = both(withFields(lines));
  const row = disk.row('.agents/skills/pdf');
  const { agents } = inspect(savedSkillAt(disk.fs, row.path), row.path);
  expect(row.state.text).toBe(text);
  for (const { id } of LOCAL_AGENTS) {
    expect(row.agents[id]).toBe(agents[id].outcome);
    expect(disk.status('.agents/skills/pdf', id)).toBe(agents[id].status);
  }
});

test('a summary survives JSON', () => {
  const { summary } = both(withFields('description: Fills forms.\nwhen_to_use: [2027-01-02]')).skill(
    '.agents/skills/pdf',
  );
  expect(JSON.parse(JSON.stringify(summary))).toStrictEqual(summary);
  expect(summary.readings['claude-code'].descriptionToList).toBe('Fills forms. - 2027-01-02');
});

test('a skill under CLAUDE_CONFIG_DIR targets the one agent that lists it', () => {
  const disk = machine(
    { '/moved/skills/pdf/SKILL.md': withFields('description: Fills forms.') },
    { env: { CLAUDE_CONFIG_DIR: '/moved' } },
  );
  const { agents, bystanders } = targetsFor(
    '/moved/skills/pdf',
    undefined,
    disk.inventory().viewpoint.machine,
  );
  expect([...agents, ...bystanders].map(({ id }) => id)).toEqual(['claude-code']);
  expect(disk.row('/moved/skills/pdf').agents).toEqual({ 'claude-code': 'listed' });
});
