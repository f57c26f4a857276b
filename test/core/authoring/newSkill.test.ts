import { resolve } from 'pathe';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { LOCAL_AGENTS, profileOf } from '../../../server/src/core/agents/profiles';
import { Refusal } from '../../../server/src/core/changes/change';
import { identityIn, mainFromPrompt } from '../../../server/src/core/authoring/fromPrompt';
import { fillMain } from '../../../server/src/core/authoring/fillTemplate';
import { readingOf } from '../../../server/src/core/skill/readings';
import { personalRootsOf } from '../../../server/src/core/agents/folders';
import { planNewSkill } from '../../../server/src/core/authoring/newSkill';
import { foldersToReach } from '../../../server/src/core/authoring/newSkillFolders';
import { builtInTemplates, readTemplate } from '../../../server/src/core/authoring/templates';
import { diskFileSystem } from '../../../server/src/node/diskFileSystem';
import { DESCRIPTION, project } from '../../support/project';

const MACHINE = { home: '/home/me', env: {}, platform: 'linux' };
const TEMPLATES = builtInTemplates(diskFileSystem, resolve());

/** Creates a skill from a shipped template, in memory. */
function create(template, { name = 'demo', description = DESCRIPTION, agents }) {
  const { main, others } = readTemplate(diskFileSystem, template);
  const files = [['SKILL.md', main], ...others.map((file) => [file.path, file.bytes()])];
  const made = project(Object.fromEntries(files.map(([path, content]) => [`/t/${path}`, content])), {
    agents,
  });
  const plan = planNewSkill(made.workspace(), {
    name,
    description,
    agents,
    source: { ...template, folder: '/t' },
    placement: { folder: '/project/skills', links: [] },
    project: '/project',
  });
  made.fs.apply(plan.change);
  return { ...made, plan };
}

test('the templates are those that the docs promise', () => {
  expect(TEMPLATES.map(({ id }) => id).join(' ')).toBe(
    'minimal workflow reference script-python script-bash script-node command subagent',
  );
});

describe.each(TEMPLATES)('$id', (template) => {
  const isForUpload = !['command', 'subagent'].includes(template.id);
  const ids = [...LOCAL_AGENTS.map(({ id }) => id), ...(isForUpload ? ['claude-ai'] : [])];

  test.each(ids)('gives no finding and loads in %s', (id) => {
    const made = create(template, { agents: [id] });
    expect(made.brief()).toEqual([]);
    const { status } = readingOf(made.skill(), profileOf(id));
    expect(template.id === 'command' ? ['listed', 'unlisted'] : ['listed']).toContain(status);
  });

  test('has tab stops, and no placeholder left', () => {
    const { text, tabStops } = create(template, {}).plan.main;
    expect(tabStops.length).toBeGreaterThan(1);
    expect(text).not.toContain('{{');
  });
});

test('a name and description end up as typed, or are refused with a reason', () => {
  const awkward = fc.constantFrom(
    '"',
    "'",
    '\n',
    '\r\n',
    '\t',
    '$1',
    '$&',
    '${2:x}',
    '{{x}}',
    '{{name}}',
    '{{?a}}',
    '../',
    '技能',
    '😀',
    ': ',
    ' #',
    '---',
    '\n---\n',
    '\\',
    '- ',
    'yes',
    'null',
    '123',
    '|',
    '*',
    '[',
    ' ',
    'word',
    '\u2028',
  );
  const text = fc
    .array(fc.oneof({ weight: 6, arbitrary: awkward }, fc.string({ unit: 'binary', maxLength: 2 })), {
      maxLength: 8,
    })
    .map((parts) => parts.join(''));
  const name = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom('demo', 'true', '123', '1e3', '2024-01-01') },
    text,
  );
  let createdCount = 0;
  const property = fc.property(fc.constantFrom(...TEMPLATES), name, text, (template, name, description) => {
    let made;
    try {
      made = create(template, { name, description });
    } catch (error) {
      return error instanceof Refusal && error.message.length > 10;
    }
    createdCount++;
    const skill = made.skill();
    expect(skill.root).toBe(`/project/skills/${name}`);
    expect(parse(skill.main.file.slice(skill.frontmatter.span))).toMatchObject({ name, description });
    expect(made.brief().filter((finding) => !finding.startsWith('info'))).toEqual([]);
    expect(LOCAL_AGENTS.filter((agent) => readingOf(skill, agent).status === 'rejected')).toEqual([]);
    return true;
  });
  fc.assert(property, { seed: 7, numRuns: 400 });
  expect(createdCount).toBeGreaterThan(200);
});

test.each([
  ['---\nname: {{name}}\ndescription: {{description}}\nlicense: MIT\n---\nBody\n', 'license: MIT\n'],
  [
    '---\n# Ours\ndescription: >\n  One\n\n  two\nmetadata:\n  name: kept\nname: x\n---\nBody\n',
    '# Ours\nmetadata:\n  name: kept\n',
  ],
  ['Body\n', ''],
])("a template's own name and description give way: %j", (template, rest) => {
  expect(fillMain(template, { name: 'a', description: 'B.' }).text).toBe(
    `---\nname: a\ndescription: B.\n${rest}---\nBody\n`,
  );
});

test('tab stops mark their text, and placeholders in a description stay text', () => {
  const description = '{{?mine}} {{name}} $&';
  const { text, tabStops } = fillMain('---\nhint: "{{?one}}"\n---\n{{description}} {{?two}}', {
    name: 'a',
    description,
  });
  expect(tabStops.map(({ start, end }) => text.slice(start, end))).toEqual(['one', 'two']);
  expect(text.endsWith(`---\n${description} two`)).toBe(true);
});

test('a prompt suggests a name by its heading, or both fields by its frontmatter', () => {
  expect(identityIn('\n## Release *steps*\n\nTag it.')).toEqual({ name: 'release-steps', description: '' });
  expect(identityIn('Tag it.\n\n# Later')).toEqual({ name: '', description: '' });
  const prompt = '---\ndescription: Tags.\n---\n# Tag\n';
  expect(identityIn(prompt)).toEqual({ name: 'tag', description: 'Tags.' });
  expect(mainFromPrompt(prompt, identityIn(prompt)).text).toBe(
    '---\nname: tag\ndescription: Tags.\n---\n\n# Tag\n',
  );
});

test('the first placement reaches every chosen agent, in either scope, wherever their folders were moved', () => {
  const { fs } = project({ 'README.md': '' });
  const variables = fc.subarray(['CLAUDE_CONFIG_DIR', 'COPILOT_HOME', 'GEMINI_CLI_HOME', 'CODEX_HOME']);
  const property = fc.property(
    fc.subarray(LOCAL_AGENTS, { minLength: 1 }),
    variables,
    fc.boolean(),
    (agents, moved, isPersonal) => {
      const machine = {
        ...MACHINE,
        env: Object.fromEntries(moved.map((variable) => [variable, `/${variable}`])),
      };
      const [{ folder, links }] = foldersToReach(
        { fs, machine },
        agents,
        isPersonal ? undefined : '/project',
      );
      for (const agent of agents) {
        const roots = isPersonal
          ? personalRootsOf(agent, machine)
          : agent.discovery.projectRoots.map((root) => `/project/${root}`);
        expect(roots.filter((root) => [folder, ...links].includes(root))).not.toEqual([]);
      }
      expect(links.length).toBeLessThanOrEqual(isPersonal ? 1 + moved.length : 1);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 200 });
});
