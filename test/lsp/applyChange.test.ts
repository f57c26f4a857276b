import { existsSync, mkdirSync, readdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { scratch } from '../support/disk';
import { startEditor } from '../support/fakeEditor';
import { skillText } from '../support/skills';

const MAIN = 'skills/demo/SKILL.md';
const FRIEND = 'skills/friend/SKILL.md';
const LINK = { '.claude/skills/demo': '../../skills/demo' };
const BODY_LINE = 5;
const NAME = [MAIN, 1, 7];

async function start({ files = {}, links = {}, env = () => ({}), ...options } = {}) {
  const folder = scratch({
    [MAIN]: skillText({ body: 'Sort.' }),
    [FRIEND]: skillText({ name: 'friend', body: '[d](../demo/SKILL.md)' }),
    ...files,
  });
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    symlinkSync(target, join(folder, path));
  }
  const editor = await startEditor(folder, { ...options, env: env(folder) });
  editor.text(MAIN);
  await vi.waitFor(() => expect(editor.diagnostics(FRIEND)).toBeDefined(), 20_000);
  return Object.assign(editor, {
    folder,
    has: (path) => existsSync(join(folder, path)),
    list: (path) => readdirSync(join(folder, path)).sort(),
    targetOf: (path) => readlinkSync(join(folder, path)),
  });
}

describe("in Skillwright's own client", () => {
  test('asking for a rename changes nothing', async () => {
    const editor = await start();
    await editor.ask('rename', MAIN, { position: { line: 1, character: 7 }, newName: 'bills' });
    await editor.settle();
    expect(editor.list('skills')).toEqual(['demo', 'friend']);
    expect(editor.unsaved()).toEqual([]);
  });

  test('a name that was typed is saved when the folder takes it, and other skills follow', async () => {
    const editor = await start({ links: LINK });
    editor.type(MAIN, skillText({ name: 'bills' }));
    await editor.choose(MAIN, 1, 'Rename the folder');
    expect(editor.saved('.claude/skills/bills/SKILL.md')).toContain('name: bills');
    expect(editor.saved(FRIEND)).toContain('../bills/SKILL.md');
  });

  test('a rename saves no file that it does not concern', async () => {
    const editor = await start({ files: { 'notes.txt': 'A demo for Monday.' } });
    editor.type('notes.txt', 'A draft.');
    await editor.rename(...NAME, 'bills');
    await editor.settle();
    expect(editor.unsaved()).toEqual(['notes.txt']);
  });

  test('undoing what a formatter did on save does not save again', async () => {
    const editor = await start({ files: { [MAIN]: skillText({ body: '## Tax\n\nRound up.' }) } });
    await editor.choose(MAIN, BODY_LINE, 'Extract section');
    editor.type(MAIN, `${editor.text(MAIN)}\n`);
    editor.save(MAIN);
    editor.undo(MAIN);
    await editor.settle();
    expect(editor.unsaved()).toEqual([MAIN]);
    editor.undo(MAIN);
    await editor.settle();
    expect(editor.saved(MAIN)).toContain('Round up.');
  });

  test('a move that the editor refuses changes nothing', async () => {
    const editor = await start({ files: { [MAIN]: skillText({ name: 'bills' }) }, links: LINK });
    editor.refuses = true;
    await editor.choose(MAIN, 1, 'Rename the folder');
    await editor.settle();
    expect(editor.messages).toEqual(['The editor could not move skills/demo.']);
    expect(editor.list('.claude/skills')).toEqual(['demo']);
    expect(editor.text(FRIEND)).toContain('../demo/');
  });

  test('an Undo that cannot move the folder back leaves the text naming it where it is', async () => {
    const editor = await start();
    await editor.rename(...NAME, 'bills');
    await editor.settle();
    mkdirSync(join(editor.folder, 'skills/demo'));
    editor.undo(FRIEND);
    await editor.settle();
    expect(editor.messages).toEqual(['The move cannot be undone, as skills/demo exists again.']);
    expect(editor.text(FRIEND)).toContain('../bills/SKILL.md');
  });

  test('an extraction writes the reference, selects the condition, and is taken back if refused', async () => {
    const editor = await start({ files: { [MAIN]: skillText({ body: '## Tax\n\nRound up.' }) } });
    editor.refuses = true;
    await editor.choose(MAIN, BODY_LINE, 'Extract section');
    expect(editor.list('skills/demo')).toEqual(['SKILL.md']);
    editor.refuses = false;
    await editor.choose(MAIN, BODY_LINE, 'Extract section');
    expect(editor.saved('skills/demo/references/tax.md')).toContain('Round up.');
    await editor.settle();
    const { start: from, end } = editor.requests.find(({ selection }) => selection).selection;
    const line = editor.saved(MAIN).split('\n')[from.line];
    expect(line.slice(from.character, end.character)).toBe('the task involves Tax');
  });

  test('a fix saves the settings file, and leaves the unsaved skill alone', async () => {
    const editor = await start({ files: { 'skillwright.json': '{}' } });
    editor.type(MAIN, editor.text(MAIN).replace('---\n', '---\nzebra: 1\n'));
    await editor.choose(MAIN, 1, 'Allow');
    expect(editor.saved('skillwright.json')).toContain('zebra');
    expect(editor.unsaved()).toEqual([MAIN]);
  });

  test("a moved file's links are left to an editor that repairs them", async () => {
    const editor = await start({
      files: { 'skills/demo/references/a.md': '[up](../SKILL.md) `../SKILL.md`' },
    });
    await editor.connection.sendRequest('skillwright/setLinkUpdater', {
      include: ['**/*.md'],
      coversFolders: true,
    });
    await editor.move('skills/demo/references/a.md', 'skills/demo/a.md');
    await editor.settle();
    expect(editor.saved('skills/demo/a.md')).toBe('[up](../SKILL.md) `SKILL.md`');
  });

  test('after any moves, Undo, Redo, saving and discarding, every link on the disk works', async () => {
    const places = ['a.md', 'references/a.md', 'docs/c.md'];
    const step = fc.tuple(
      fc.constantFrom('move', 'rename', 'undo', 'undo', 'redo', 'save', 'discard'),
      fc.nat(2),
    );
    const files = {
      [MAIN]: skillText({ body: '[a](references/a.md)' }),
      [FRIEND]: skillText({ name: 'friend', body: '[a](../demo/references/a.md)' }),
      'skills/demo/references/a.md': '[up](../SKILL.md)',
    };
    const play = async (steps) => {
      const editor = await start({ files, links: LINK });
      const root = () => `skills/${editor.list('skills').find((name) => name !== 'friend')}`;
      const reference = () => places.map((place) => `${root()}/${place}`).find(editor.has);
      const documents = () => [`${root()}/SKILL.md`, FRIEND, reference()];
      for (const [action, index] of steps) {
        const [from, to] =
          action === 'move'
            ? [reference(), `${root()}/${places[index]}`]
            : [root(), `skills/${['demo', 'bills', 'taxes'][index]}`];
        if (action in editor && action !== 'move' && action !== 'rename') editor[action](documents()[index]);
        else if (from !== to) await editor.move(from, to);
        await editor.settle();
        for (const path of documents()) {
          const [, link] = /\]\((.*)\)/.exec(editor.saved(path));
          expect(editor.has(join(dirname(path), link)), `${link} in ${path}`).toBe(true);
        }
        const name = root().slice('skills/'.length);
        expect(editor.list('.claude/skills')).toEqual([name]);
        expect(editor.saved(`.claude/skills/${name}/SKILL.md`)).toContain(`name: ${name}\n`);
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 25 }), play), {
      seed: 12,
      numRuns: 5,
      endOnFailure: true,
    });
  });
});

describe('what is only possible', () => {
  const files = {
    [MAIN]: skillText({
      body: 'Copy `assets/package.json`.\n\nCheck that the project has a `package.json`.',
    }),
    'skills/demo/assets/package.json': '{}',
  };
  const FILE = [MAIN, BODY_LINE, 10, 'assets/starter.json'];

  test.each([
    ['discard', 'package.json'],
    ['tick', 'starter.json'],
  ])('is listed once the move is whole (%s)', async (preview, second) => {
    const editor = Object.assign(await start({ files }), { preview });
    await editor.rename(...FILE);
    await editor.settle();
    expect(editor.listed).toHaveLength(1);
    expect(editor.list('skills/demo/assets')).toEqual(['starter.json']);
    expect(editor.saved(MAIN).match(/`.*?`/g)).toEqual(['`assets/starter.json`', `\`${second}\``]);
  });

  test('is sure where the user pressed F2', async () => {
    const editor = await start({ files });
    await editor.rename(MAIN, BODY_LINE + 2, 34, 'assets/starter.json');
    await editor.settle();
    expect(editor.saved(MAIN)).not.toContain('package.json');
  });

  test('needs confirmation in the one edit that another client gets', async () => {
    const editor = await start({ files, isOwn: false });
    const position = { line: BODY_LINE, character: 10 };
    const edit = await editor.ask('rename', MAIN, { position, newName: 'assets/starter.json' });
    const [{ edits }, move] = edit.documentChanges;
    const annotations = edits.map(({ annotationId }) => edit.changeAnnotations[annotationId]);
    expect(annotations).toEqual([undefined, { label: expect.any(String), needsConfirmation: true }]);
    expect(move.kind).toBe('rename');
  });

  test('is named in a message where the client cannot list it', async () => {
    const editor = await start({
      files,
      isOwn: false,
      workspaceEdit: { changeAnnotationSupport: undefined },
    });
    await editor.rename(...FILE);
    await editor.settle();
    expect(editor.text(MAIN).match(/`.*?`/g)).toEqual(['`assets/starter.json`', '`package.json`']);
    expect(editor.messages).toEqual([expect.stringContaining(`${MAIN}:8`)]);
  });
});

describe('what no edit can mend', () => {
  const files = {
    [MAIN]: skillText({ body: 'Run `scripts/run.py`.' }),
    'skills/demo/scripts/run.py': 'import helper\n',
    'skills/demo/scripts/helper.py': '',
  };

  test.each([
    ['Cancel', false],
    ['Move Anyway', true],
  ])('is asked about once, before F2 moves anything (%s)', async (answer, isMoved) => {
    const editor = Object.assign(await start({ files }), { answer });
    await editor.rename(MAIN, BODY_LINE, 8, 'run.py');
    await editor.settle();
    expect(editor.messages).toEqual([expect.stringContaining('helper')]);
    expect(editor.has('skills/demo/run.py')).toBe(isMoved);
  });

  test('is told after a move in the Explorer', async () => {
    const editor = await start({ files });
    await editor.move('skills/demo/scripts/run.py', 'skills/demo/run.py');
    await editor.settle();
    expect(editor.messages).toEqual([expect.stringContaining('helper')]);
  });
});

test('a file outside any skill is edited in its unsaved text, which the server is not sent', async () => {
  const editor = await start({ files: { 'build.sh': 'cat skills/demo/SKILL.md\n' } });
  editor.type('build.sh', 'set -e\ncat skills/demo/SKILL.md\n');
  await editor.rename(...NAME, 'bills');
  await editor.settle();
  expect(editor.saved('build.sh')).toBe('set -e\ncat skills/bills/SKILL.md\n');
});

describe("links in agents' folders", () => {
  test('follow under CLAUDE_CONFIG_DIR, through each other and under names of their own', async () => {
    const editor = await start({
      env: (folder) => ({ CLAUDE_CONFIG_DIR: join(folder, 'elsewhere') }),
      links: {
        '.agents/skills/demo': '../../skills/demo',
        '.claude/skills/mine': '../../skills/demo',
        'elsewhere/skills/demo': '../../.agents/skills/demo',
      },
    });
    await editor.rename(...NAME, 'bills');
    await editor.settle();
    expect(editor.targetOf('elsewhere/skills/bills')).toBe('../../.agents/skills/bills');
    expect(editor.targetOf('.claude/skills/mine')).toBe('../../skills/bills');
    expect(editor.list('elsewhere/skills')).toEqual(['bills']);
    expect(editor.saved('elsewhere/skills/bills/SKILL.md')).toContain('name: bills');
  });

  test('stop a rename to a name that is taken beside them, and keep their own after one in the Explorer', async () => {
    const files = { '.claude/skills/bills/SKILL.md': skillText({ name: 'bills' }) };
    const editor = await start({ files, links: LINK });
    await editor.rename(...NAME, 'bills');
    await editor.settle();
    expect(editor.messages).toEqual([expect.stringContaining('.claude/skills/bills already exists')]);
    expect(editor.list('skills')).toEqual(['demo', 'friend']);
    await editor.move('skills/demo', 'skills/bills');
    await editor.settle();
    expect(editor.targetOf('.claude/skills/demo')).toBe('../../skills/bills');
    expect(editor.messages[1]).toContain('keeps its name');
  });

  test('stop a rename while the file has unsaved text under both of its names', async () => {
    const editor = await start({ links: LINK });
    editor.type(MAIN, skillText({ body: 'One draft.' }));
    editor.type('.claude/skills/demo/SKILL.md', skillText({ body: 'Another.' }));
    await editor.rename(...NAME, 'bills').catch(({ message }) => editor.messages.push(message));
    await editor.settle();
    expect(editor.messages).toEqual([expect.stringContaining('are one file, with unsaved changes in both')]);
    expect(editor.list('skills')).toEqual(['demo', 'friend']);
  });

  test('follow a rename that another client makes without a word', async () => {
    const editor = await start({ isOwn: false, links: LINK });
    await editor.rename(...NAME, 'bills');
    await editor.settle();
    expect(editor.list('.claude/skills')).toEqual(['bills']);
  });
});

describe('a client that cannot move files', () => {
  const options = {
    isOwn: false,
    workspaceEdit: { resourceOperations: [] },
    files: { [MAIN]: skillText({ name: 'My Bills' }) },
    links: LINK,
  };
  const FIX = [MAIN, 1, 'Rename the skill and its folder'];

  test('gets the edits at the new address', async () => {
    const editor = await start(options);
    await editor.choose(...FIX);
    expect(editor.text('skills/my-bills/SKILL.md')).toContain('name: my-bills');
    expect(editor.text(FRIEND)).toContain('../my-bills/');
    expect(editor.list('.claude/skills')).toEqual(['my-bills']);
  });

  test.each([
    ['refuses the edit', (editor) => (editor.refuses = true), 'did not apply'],
    ['has unsaved text', (editor) => editor.type(MAIN, `${editor.text(MAIN)}More.`), 'unsaved changes'],
  ])('keeps its folder if it %s', async (_, prepare, message) => {
    const editor = await start(options);
    prepare(editor);
    await editor.choose(...FIX);
    await editor.settle();
    expect(editor.messages).toEqual([expect.stringContaining(message)]);
    expect(editor.list('skills')).toEqual(['demo', 'friend']);
    expect(editor.list('.claude/skills')).toEqual(['demo']);
  });
});
