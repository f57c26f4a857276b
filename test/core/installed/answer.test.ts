import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lensesOf } from '../../../server/src/core/assist/lenses';
import { finish } from '../../../server/src/core/files/files';
import { answerFor } from '../../../server/src/core/installed/answer';
import { inspectInPlace } from '../../../server/src/core/installed/inspection';
import { Places } from '../../../server/src/core/installed/places';
import { anyLayout, anyText } from '../../support/layouts';
import { skillText } from '../../support/skills';
import { workspaceOn } from '../../support/workspace';
import { json, machine, skills } from './support';

/** The skill at `path`, perhaps with unsaved text. */
function look(disk, path, { unsaved, targets } = {}) {
  const { viewpoint } = disk.inventory();
  const root = disk.at(path);
  const workspace = workspaceOn(disk.fs);
  if (unsaved) workspace.setBuffer(`${root}/SKILL.md`, unsaved);
  const working = { folders: viewpoint.projectFolders, skills: viewpoint.skillsBelow };
  const place = finish(new Places(disk.cache, viewpoint.machine, working).of(root));
  const skill = workspace.skillAt(root);
  const lenses = lensesOf(workspace.contextFor(skill), answerFor(place, skill, targets).remarks);
  return {
    ...inspectInPlace(place, skill, targets),
    lenses: lenses.filter(({ about }) => about !== 'cost'),
  };
}

const UNSEEN = 'not seen by Codex and Gemini CLI';
const LINK = 'Link Skill To…';
const OFF = json({ model: 'any', skillOverrides: { pdf: 'off' } }, null, 2);

test.each([
  ['.claude/skills/pdf', {}, [`Offered by 5 of 7 agents · ${UNSEEN}`, LINK]],
  [
    '.claude/skills/pdf',
    { '.agents/skills/pdf': { linkTo: '/work/app/.claude/skills/pdf' } },
    ['Offered by 7 of 7 agents'],
  ],
  [
    '.claude/skills/ops/pdf',
    {},
    ['Offered by 3 of 7 agents · not seen by 4 agents', 'Move out of Category Folder', LINK],
  ],
  [
    '.claude/skills/pdf',
    { '.claude/settings.json': OFF },
    ['Offered by 4 of 7 agents · disabled in Claude Code', 'Open settings.json', UNSEEN, LINK],
  ],
  [
    '.claude/skills/pdf',
    skills('~/.claude/skills/pdf'),
    [
      expect.stringContaining('of 7 agents · shadowed in Claude Code'),
      'Open the Copy That Wins',
      UNSEEN,
      LINK,
      'unknown for Cursor and OpenCode',
    ],
  ],
  ['drafts/pdf', {}, ['Offered by 7 of 7 agents once installed', LINK]],
  ['/elsewhere/pdf', {}, ['Offered by 7 of 7 agents once installed']],
  ['/other/.claude/skills/pdf', {}, [`Offered by 5 of 7 agents when started in /other · ${UNSEEN}`]],
  [
    '.windsurf/skills/pdf',
    {},
    ['Offered by 0 of 7 agents · not seen by 7 agents', LINK, expect.stringMatching(/^unknown for /)],
  ],
])('the lenses of %s beside %j', (path, files, titles) => {
  const { lenses } = look(machine({ ...skills(path), ...files }), path);
  expect(lenses.map(({ title }) => title)).toEqual(titles);
});

test('a skill that is turned off keeps its status, has no entry, and leads to the line of the setting', () => {
  const disk = machine({ ...skills('.claude/skills/pdf'), '.claude/settings.json': OFF });
  const { agents } = look(disk, '.claude/skills/pdf');
  expect(agents['claude-code']).toMatchObject({
    status: 'listed',
    found: true,
    here: { status: 'disabled', entry: undefined },
    cures: [{ file: '/work/app/.claude/settings.json', line: 3 }],
  });
  expect(agents.codex).toMatchObject({ status: 'listed', found: false });
  expect(agents.codex.here.reason).toMatch(/^Codex does not look in .claude\/skills. It looks in .agents/);
});

test('only the targets are counted, and need a cure', () => {
  const disk = machine(skills('.claude/skills/pdf'));
  const { lenses } = look(disk, '.claude/skills/pdf', { targets: ['claude-code', 'claude-ai'] });
  expect(lenses.map(({ title }) => title)).toEqual(['Offered by 1 of 1 agent']);
});

test('a manual-only skill is not counted, installed or not', () => {
  const unsaved = skillText({ name: 'pdf', fields: 'disable-model-invocation: true' });
  expect(look(machine(skills('drafts/pdf')), 'drafts/pdf', { unsaved }).summary).toBe(
    'Offered by 3 of 7 agents once installed · manual only in 4 agents',
  );
});

test('unsaved text gets the answer that the tree gives once it is saved', () => {
  const diskOf = (files, links) =>
    machine(
      Object.fromEntries([
        ...Object.entries(files).map(([path, text]) => [`/${path}`, text]),
        ...Object.entries(links).map(([path, target]) => [`/${path}`, { linkTo: `/${target}` }]),
      ]),
      { home: '/home', projects: ['/work', '/work/api'] },
    );
  const seen = new Set();
  fc.assert(
    fc.property(anyLayout, anyText, ({ files, links, skills: [path] }, unsaved) => {
      const { agents, isInstalled } = look(diskOf(files, links), `/${path}`, { unsaved });
      const saved = diskOf({ ...files, [`${path}/SKILL.md`]: unsaved }, links);
      const [row, { decisions }] = [saved.row(`/${path}`), saved.skill(`/${path}`)];
      expect(isInstalled).toBe(Object.keys(row.agents).length > 0);
      for (const [id, { here, found }] of Object.entries(agents).filter(([, view]) => view.here)) {
        const decision = decisions.get(id);
        expect([found, here.status]).toEqual([decision !== undefined, decision?.status]);
        expect(here.outcome).toBe(row.agents[id] ?? 'overlooked');
        expect(here.reason).toContain(decision?.reason ?? 'does not look');
        seen.add(here.outcome);
      }
    }),
    { seed: 14, numRuns: 40 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['listed', 'shadowed', 'disabled', 'manual', 'rejected', 'overlooked', 'unknown']),
  );
});
