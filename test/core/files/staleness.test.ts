import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { finish } from '../../../server/src/core/files/files';
import { ReadTree } from '../../../server/src/core/files/readTree';
import { Remembered } from '../../../server/src/core/files/remembered';
import { InstalledCache } from '../../../server/src/core/installed/cache';
import { measureAll, overviewOf } from '../../../server/src/core/installed/rows';
import { takeInventory } from '../../../server/src/core/installed/takeInventory';
import { Checker } from '../../../server/src/core/project/checker';
import { MemoryFileSystem } from '../../support/memoryFileSystem';
import { skillText } from '../../support/skills';
import { workspaceOn } from '../../support/workspace';

const APP = '/work/app';
const byText = (a, b) => a.localeCompare(b);

/** What a server keeps, without the protocol around it. */
function start(fs, folders = [APP], buffers = new Map()) {
  const workspace = workspaceOn(fs, new ReadTree(fs));
  workspace.folders = folders;
  for (const [path, text] of buffers) workspace.setBuffer(path, text);
  const findings = new Map();
  const checked = vi.fn((subject, all) =>
    findings.set(
      subject,
      all.map(({ file, span, message }) => `${file.path} ${span.start} ${message}`),
    ),
  );
  const roots = new Set();
  const checker = new Checker(workspace, roots, { due() {}, scanned() {}, checked });
  const cache = new InstalledCache(workspace.fs);
  const remembered = new Remembered(workspace.fs);
  const overview = () =>
    remembered.get('overview', () => {
      const { machine, folders: projectFolders } = workspace;
      const skillsBelow = finish(workspace.scan()).roots;
      const inventory = finish(
        takeInventory(cache, { machine, projectFolders, skillsBelow, extraFolders: [] }),
      );
      finish(measureAll(cache, inventory));
      return finish(overviewOf(cache, inventory, true));
    });
  const answers = () => {
    finish(checker.catchUp());
    return {
      findings: [...findings.values()].flat().sort(byText),
      roots: [...roots].sort(byText),
      overview: overview(),
    };
  };
  return { workspace, checker, checked, answers };
}

const FOLDERS = [
  `${APP}/.claude/skills/a`,
  `${APP}/.agents/skills/a`,
  `${APP}/skills/a`,
  `${APP}/skills/b`,
  `${APP}/skills/b/inner`,
  '/home/me/.claude/skills/a',
  '/src/b',
];
const PARENTS = ['/work', APP, `${APP}/skills`];
const file = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(
      fc.constantFrom(...FOLDERS.map((folder) => `${folder}/SKILL.md`)),
      fc
        .record({
          name: fc.constantFrom('a', 'b'),
          fields: fc.constantFrom('', 'owner: me', 'description: Prints labels. Use when: asked for one'),
          body: fc.constantFrom(
            'Sort.',
            'Read [it](references/x.md).',
            '[b](../b/SKILL.md)',
            'Run `node scripts/build.js`.',
          ),
        })
        .map(skillText),
    ),
  },
  fc.tuple(
    fc.constantFrom(...FOLDERS.map((folder) => `${folder}/references/x.md`)),
    fc.constantFrom('X', '[y](y.md)'),
  ),
  fc.tuple(
    fc.constantFrom(...PARENTS.map((folder) => `${folder}/skillwright.json`)),
    fc.constantFrom('{', '{ "allowedKeys": ["owner"] }', '{ "ignore": ["**/b"] }'),
  ),
  fc.constantFrom(
    [`${APP}/.gitignore`, 'skills/b'],
    [`${APP}/skills/.gitignore`, 'a'],
    [`${APP}/.gitignore`, ''],
    ['/work/.git/HEAD', ''],
    [`${APP}/scripts/build.js`, ''],
    ['/home/me/.claude/settings.json', '{ "skillOverrides": { "a": "off" } }'],
  ),
);
const place = fc.constantFrom(...FOLDERS, `${APP}/skills`, `${APP}/.claude/skills`, `${APP}/.agents`, '/src');
const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ write: file, tellsOnlyTop: fc.boolean() }) },
  {
    weight: 2,
    arbitrary: fc.record({
      remove: fc.oneof(
        place,
        file.map(([path]) => path),
      ),
    }),
  },
  fc.record({ move: fc.tuple(place, place) }),
  { weight: 2, arbitrary: fc.record({ link: fc.tuple(place, place) }) },
  { weight: 2, arbitrary: fc.record({ type: file }) },
  fc.record({ close: fc.nat() }),
  fc.record({ open: fc.constantFrom([APP], [`${APP}/skills`], [APP, '/src'], []) }),
);

/** Changes the disk, and returns the events that a watcher would report. */
function change(fs, { write, tellsOnlyTop, remove, move, link }) {
  const below = (top) => [...fs.files.keys()].filter((path) => `${path}/`.startsWith(`${top}/`));
  const isBlocked = (path) => [...fs.files.keys()].some((each) => path.startsWith(`${each}/`));
  const isFree = (path) => !isBlocked(path) && below(path).length === 0;
  // Here a folder goes with its last file, and the watcher would say so.
  const topOf = (path) =>
    fs.stampOf(path.replace(/\/[^/]*$/, '') || '/') ? path : topOf(path.replace(/\/[^/]*$/, ''));
  if (write && !isBlocked(write[0])) {
    const event = { path: tellsOnlyTop ? topOf(write[0]) : write[0], isEdit: fs.files.has(write[0]) };
    fs.files.set(...write);
    return [event];
  }
  if (remove) {
    for (const path of below(remove)) fs.files.delete(path);
    return [{ path: remove, isEdit: false }];
  }
  if (link && isFree(link[0])) {
    fs.files.set(link[0], { linkTo: link[1] });
    return [{ path: link[0], isEdit: false }];
  }
  if (!move || !isFree(move[1]) || `${move[1]}/`.startsWith(`${move[0]}/`)) return [];
  fs.apply([{ kind: 'move', from: move[0], to: move[1] }]);
  return move.map((path) => ({ path, isEdit: false }));
}

test.each(['events', 'a recheck'])(
  "after any run of edits, with %s, every answer is a fresh start's",
  (way) => {
    const steps = fc.array(fc.tuple(step, fc.constantFrom(0, 2, 9, 30, 80, Infinity)), {
      minLength: 8,
      maxLength: 25,
    });
    fc.assert(
      fc.property(steps, (run) => {
        const fs = new MemoryFileSystem({ [`${APP}/README.md`]: '', '/home/me/.profile': '' });
        const live = start(fs);
        const buffers = new Map();
        let folders = [APP];
        let work = live.checker.catchUp();
        for (const [each, slices] of run) {
          const events = change(fs, each);
          if (way === 'events') live.workspace.fs.invalidate(events);
          else finish(live.workspace.fs.recheck());
          const closed = [...buffers.keys()][each.close % buffers.size];
          if (each.type) buffers.set(...each.type);
          if (closed) buffers.delete(closed);
          const edited = each.type?.[0] ?? closed;
          if (edited) {
            live.workspace.setBuffer(edited, buffers.get(edited));
            finish(live.checker.checkOpen());
          }
          if (each.open) live.workspace.folders = folders = each.open;
          // The next change may come in the middle of the work for this one.
          for (let slice = 0; slice < slices; slice++) {
            if (!work.next().done) continue;
            live.answers();
            work = live.checker.catchUp();
            break;
          }
        }
        finish(work);
        expect(live.answers()).toEqual(start(fs, folders, buffers).answers());
      }),
      { seed: 13, numRuns: 60 },
    );
  },
);

test('a new folder has only the folders above it listed again, and no skill checked', () => {
  const files = Array.from({ length: 20 }, (_, index) => [`${APP}/src/m${index}/x/main.c`, '']);
  const fs = new MemoryFileSystem({
    ...Object.fromEntries(files),
    [`${APP}/skills/a/SKILL.md`]: skillText({ name: 'a' }),
  });
  const { workspace, checker, checked } = start(fs);
  finish(checker.catchUp());
  checked.mockClear();
  const list = vi.spyOn(fs, 'list');
  fs.files.set(`${APP}/src/m3/new/main.c`, '');
  workspace.fs.invalidate([{ path: `${APP}/src/m3/new`, isEdit: false }]);
  finish(checker.catchUp());
  expect(list.mock.calls.flat()).toEqual([APP, `${APP}/src`, `${APP}/src/m3`, `${APP}/src/m3/new`]);
  expect(checked).not.toHaveBeenCalled();
});

test('a check that an edit overtakes, at any of its steps, reports nothing', () => {
  const path = `${APP}/skills/a/SKILL.md`;
  for (let taken = 0; taken < 80; taken++) {
    const fs = new MemoryFileSystem({ [path]: skillText({ name: 'a', body: '[x](gone.md)' }) });
    const { workspace, checker, checked } = start(fs);
    const work = checker.catchUp();
    for (let step = 0; step < taken; step++) work.next();
    workspace.setBuffer(path, skillText({ name: 'a' }));
    finish(checker.checkOpen());
    finish(work);
    expect(checked.mock.lastCall[1]).toEqual([]);
  }
});
