import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { askAndAddFile } from '../../client/src/features/authoring/addFileSteps';
import { askAndCreateSkill } from '../../client/src/features/authoring/newSkillSteps';
import { runSteps } from '../../client/src/features/authoring/wizard';
import { DESCRIPTION, skillText } from '../support/skills';
import { serverOn } from './support';

const [ENTER, BACK, ESCAPE] = ['<enter>', '<back>', '<escape>'];

/** A user who gives these replies in turn: a text to type, a pattern for the row to pick, or a key. */
function user(...replies) {
  const seen = [];
  const replyTo = ({ title, step, totalSteps }, shown) => {
    seen.push(`${title} ${step}/${totalSteps}: ${shown}`);
    if (replies.length === 0) throw new Error(`No reply is left after\n${seen.join('\n')}`);
    return replies.shift();
  };
  const leave = { [BACK]: 'back', [ESCAPE]: 'cancel' };
  const prompts = {
    seen,
    problems: [],
    async askText(frame, question) {
      const reply = replyTo(frame, question.value);
      if (leave[reply]) return leave[reply];
      const text = reply === ENTER ? question.value : reply;
      question.keep(text);
      const { problem } = await question.judge(text);
      if (!problem) return 'next';
      prompts.problems.push(problem);
      return prompts.askText(frame, question);
    },
    async askPick(frame, { placeholder, items, isCurrent, keep }) {
      const reply = replyTo(frame, placeholder);
      if (leave[reply]) return leave[reply];
      const current = items.some(isCurrent) ? items.filter(isCurrent) : items.slice(0, 1);
      keep(reply === ENTER ? current : items.filter(({ label }) => reply.test(label)));
      return 'next';
    },
    askFile: async () => replies.shift(),
    showFailure: (error) => prompts.problems.push(error.message),
  };
  return prompts;
}

test('New Skill refuses a bad name, keeps answers on Back, and writes where the chosen agent looks', async () => {
  const server = await serverOn({});
  const prompts = user(ENTER, 'Bad Name', 'invoices', BACK, ENTER, DESCRIPTION, /^Claude Code$/, ENTER);
  const created = await askAndCreateSkill({ prompts, server }, { folder: server.uri('') });
  expect(prompts.seen).toEqual([
    'New Skill 1/5: Start from which template?',
    'New Skill 2/5: ',
    'New Skill 2/5: ',
    'New Skill 3/5: ',
    'New Skill 2/5: invoices',
    'New Skill 3/5: ',
    'New Skill 4/5: Which agents must it work in?',
    'New Skill 5/5: Where should it live?',
  ]);
  expect(prompts.problems).toHaveLength(1);
  expect(created.name).toBe('invoices');
  expect(readFileSync(join(server.folder, '.claude/skills/invoices/SKILL.md'), 'utf8')).toContain(
    DESCRIPTION,
  );
});

test('Escape at the last step writes nothing', async () => {
  const server = await serverOn({});
  const prompts = user(ENTER, 'invoices', DESCRIPTION, ENTER, ESCAPE);
  expect(await askAndCreateSkill({ prompts, server }, { folder: server.uri('') })).toBeUndefined();
  expect(prompts.seen).toHaveLength(5);
  expect(readdirSync(server.folder)).toEqual(['README.md']);
});

test('in a folder of skills, neither agents nor a place are asked for', async () => {
  const server = await serverOn({ 'work/.claude/skills/demo/SKILL.md': skillText() });
  const prompts = user('invoices', DESCRIPTION);
  await askAndCreateSkill(
    { prompts, server },
    { folder: server.uri('.claude/skills'), prompt: 'Sort them.' },
  );
  expect(prompts.seen[1]).toMatch('New Skill from Selection in .claude/skills 2/2');
  expect(readFileSync(join(server.folder, '.claude/skills/invoices/SKILL.md'), 'utf8')).toContain(
    'Sort them.',
  );
});

test('after a failure the last step comes back, so that no answer is lost', async () => {
  const prompts = user('a', 'b');
  let answer;
  const step = (frame) =>
    prompts.askText(frame, { value: '', keep: (text) => (answer = text), judge: () => ({}) });
  const finish = async () => (answer === 'a' ? Promise.reject(new Error('The disk is full.')) : answer);
  expect(await runSteps(prompts, 'Title', () => [step], finish)).toBe('b');
  expect(prompts.problems).toEqual(['The disk is full.']);
});

async function draftOf(kind, prompts, body) {
  const server = await serverOn({ 'work/demo/SKILL.md': skillText({ body }), 'work/表 1.html': '' });
  return askAndAddFile(
    { prompts: prompts(server), server },
    kind,
    server.uri('demo/SKILL.md'),
    async (draft) => draft,
  );
}

test('Add Reference asks when to read the file, unless SKILL.md says so already', async () => {
  const asked = user('errors.md', ' ', 'a call fails');
  expect(await draftOf('reference', () => asked)).toMatchObject({
    fileName: 'errors.md',
    when: 'a call fails',
  });
  expect(asked.problems).toEqual(['An agent turns to a file only if it is told when to.']);
  const draft = await draftOf('reference', () => user('errors.md'), 'Read [it](references/errors.md).');
  expect(draft.fileName).toBe('errors.md');
  expect(draft.when).toBeUndefined();
});

test('Add Asset suggests the name of the file to copy, and asks again if none was chosen', async () => {
  const prompts = (server) =>
    user(/existing/, undefined, /existing/, server.uri('表 1.html'), ENTER, 'reporting');
  expect(await draftOf('asset', prompts)).toMatchObject({ fileName: '表 1.html', when: 'reporting' });
});
