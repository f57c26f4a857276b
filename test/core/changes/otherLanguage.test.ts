import * as l10n from '@vscode/l10n';
import { afterEach, expect, test } from 'vitest';
import { extractionsAt } from '../../../server/src/core/assist/extractions';
import { findSecrets } from '../../../server/src/node/findSecrets';
import { noise } from '../../support/madeUpSecrets';
import { DESCRIPTION, project } from '../../support/project';

/** A language in which every message is in angle quotes. */
const MARKED = new Proxy(
  {},
  { get: (_, message) => (message === 'contents' ? undefined : `«${String(message)}»`) },
);

afterEach(() => l10n.config({ contents: {} }));

test.each([
  ['## Steps', '«Extract section to references/steps.md»', 'It draws on `a.md` and `b.md`.'],
  ['```bash', '«Extract code block to scripts/steps.sh»', '# Uses a.md and b.md'],
])('at %s, the title is translated and what is written into the skill is not', (at, title, written) => {
  const body = at === '## Steps' ? 'Read [a](a.md) and [b](b.md).' : '```bash\ncat a.md\ncat b.md\n```';
  const text = `---\nname: demo\ndescription: ${DESCRIPTION}\n---\n\n## Steps\n\n${body}\n`;
  const skill = project({ 'demo/SKILL.md': text, 'demo/a.md': 'A', 'demo/b.md': 'B' }).skill();
  l10n.config({ contents: MARKED });
  const [fix] = extractionsAt(skill, skill.main, { start: text.indexOf(at), end: text.indexOf(at) });
  expect(fix.title).toBe(title);
  expect(JSON.stringify(fix.change().map((each) => each.edits))).toContain(written);
});

test('the kind of a secret is translated', async () => {
  l10n.config({ contents: MARKED });
  expect(await findSecrets('a.txt', Buffer.from(`AIza${noise(35)}`))).toEqual([
    { line: 0, kind: '«Google credential»' },
  ]);
});
