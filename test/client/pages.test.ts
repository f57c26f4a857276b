import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { Window } from 'happy-dom';
import { expect, onTestFinished, test } from 'vitest';
import { lossesOf } from '../../client/src/features/cost/budgetSentences';
import { ContextBudgetRequest, CostBreakdownRequest, InspectRequest } from '../../server/src/protocol';
import { skillText } from '../support/skills';
import { HOSTILE, serverOn } from './support';

/** Runs a page as it was built, and sends it a message. */
function openPage(name, message, translations = {}) {
  const window = new Window();
  onTestFinished(() => window.happyDOM.close());
  const { document } = window;
  document.documentElement.dataset.translations = encodeURIComponent(JSON.stringify(translations));
  const asked = [];
  const acquireVsCodeApi = () => ({ postMessage: (request) => asked.push(structuredClone(request)) });
  runInNewContext(readFileSync(`dist/${name}.page.js`, 'utf8'), { window, document, acquireVsCodeApi });
  window.dispatchEvent(new window.MessageEvent('message', { data: message }));
  const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);
  return { window, document, asked, texts };
}

test("the preview puts a rejection first, and shows a skill's text as text", async () => {
  const fields = `description: ${JSON.stringify(HOSTILE)}\nargument-hint: [file]`;
  const server = await serverOn({ 'work/demo/SKILL.md': skillText({ fields }) });
  const page = openPage(
    'preview',
    await server.request(InspectRequest, { uri: server.uri('demo/SKILL.md') }),
  );
  expect(page.asked).toEqual([{ kind: 'ready' }]);
  expect([page.texts('.agent h2')[0], page.texts('.status')[0]]).toEqual([
    'Copilot CLI',
    'rejected once installed',
  ]);
  expect(page.texts('pre').join()).toContain(HOSTILE);
  expect(page.texts('img, a')).toEqual([]);
});

test("a page speaks the editor's language", () => {
  const english = 'Open a SKILL.md to see what it costs.';
  expect(openPage('cost', null).texts('p')).toEqual([english]);
  expect(openPage('cost', null, { [english]: '请打开 "SKILL.md"。' }).texts('p')).toEqual([
    '请打开 "SKILL.md"。',
  ]);
});

test('the bars of Skill Cost are walked by keys, and open their place', async () => {
  const body = `# One\n\n${'Sort them. '.repeat(3000)}\n\n# Two\n\nRead [a](a.md).`;
  const server = await serverOn({ 'work/demo/SKILL.md': skillText({ body }), 'work/demo/a.md': 'More.' });
  const page = openPage(
    'cost',
    await server.request(CostBreakdownRequest, { uri: server.uri('demo/SKILL.md') }),
  );
  expect(page.texts('.over')).toEqual([expect.stringMatching(/^\d+,\d{3} of 5,000 tokens$/)]);
  const first = page.document.getElementById('instructions-0');
  first.dispatchEvent(new page.window.KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true }));
  expect([page.document.activeElement.id, first.tabIndex]).toEqual(['instructions-1', -1]);
  page.document.getElementById('resources-0').click();
  expect(page.asked.at(-1)).toMatchObject({ kind: 'open', file: `${server.folder}/demo/a.md` });
});

test('Context Budget opens on an agent that lists something, and passes choices on', async () => {
  const server = await serverOn({ 'home/.codex/skills/demo/SKILL.md': skillText() });
  await server.overview();
  const page = openPage('budget', { ...(await server.request(ContextBudgetRequest, {})), choices: {} });
  expect(page.texts('h2')).toEqual(['Codex']);
  expect(page.texts('h2 + p')[0]).toMatch(/^1 skill needs [\d,]+ of [\d,]+ tokens.*\. All fit\.$/);
  const size = page.document.getElementById('context');
  expect(size.value).toBe('272000');
  size.value = '128000';
  size.dispatchEvent(new page.window.Event('change'));
  page.document.getElementById('agent-claude-code').click();
  expect(page.asked.slice(1).map(({ choices }) => choices)).toEqual([
    { contextSizes: { codex: 128_000 } },
    { agent: 'claude-code' },
  ]);
});

test('every mix of losses is told in full, and a guess is marked as one', () => {
  const clauses = [
    '1 would have the description cut short',
    '2 would be listed by name only',
    '3 would not be listed at all',
  ];
  for (let mix = 0; mix < 8; mix++) {
    const counts = [1, 2, 3].map((count, index) => (mix & (1 << index) ? count : 0));
    const fates = { kept: 1, cut: counts[0], 'name-only': counts[1], dropped: counts[2] };
    const told = clauses.filter((_, index) => counts[index]).join(', and ');
    expect(lossesOf({ fates, deterministic: true })).toBe(told ? `Of these, ${told}.` : undefined);
  }
  const fates = { kept: 1, cut: 0, 'name-only': 2, dropped: 0 };
  expect(lossesOf({ fates, beyondCutting: 'No cut can help.' })).toMatch(/only\. No cut can help\.$/);
  expect(lossesOf({ fates, deterministic: false })).toBe('Of these, about 2 would be listed by name only.');
});
