// npx tsx test/bench/seededFaults.ts <folder of real skills> [seed]
// Deletes or moves one mentioned file at a time, in memory, and counts how often an error or warning follows.
import MarkdownIt from 'markdown-it';
import { basename, dirname, resolve } from 'pathe';
import { skillsUnder, workspaceOn } from '../support/workspace';
import { diskFileSystem as disk } from '../../server/src/node/diskFileSystem';
import { shuffled } from './random';

const TRIALS_PER_KIND = 150;
const [, , corpus, seed = '1'] = process.argv;

/** The forms in which SKILL.md spells out a path. Judged apart from the product's own mention finder. */
function formsOf(path, tokens) {
  const pattern = new RegExp(`(?<![\\w/.-])(?:\\./)?${path.replace(/[.+()]/g, '\\$&')}(?![\\w/-])`);
  const forms = new Set();
  let isInLink = false;
  for (const { type, content, attrs } of tokens.flatMap((token) => token.children ?? token)) {
    if (type === 'link_open' || type === 'link_close') isInLink = type === 'link_open';
    if (type === 'link_open' || type === 'image') {
      if (pattern.test(attrs[0][1])) forms.add('link');
    } else if (!isInLink && pattern.test(content))
      forms.add({ code_inline: 'code span', text: 'prose' }[type] ?? 'fence');
  }
  return [...forms];
}

/** The disk with one file gone, or moved to `to`. A folder that is left empty goes too, as it does in Git. */
function diskWithout(path, to) {
  const isGone = (each) => each === path || (each === dirname(path) && disk.list(each).length === 1);
  const added = (folder) =>
    to && folder === dirname(dirname(to)) ? [{ name: basename(dirname(to)), kind: 'folder' }] : [];
  const source = (each) => (each === to ? path : each);
  return {
    list: (folder) =>
      to && resolve(folder) === dirname(to)
        ? [{ name: basename(to), kind: 'file' }]
        : [
            ...disk.list(folder).filter(({ name }) => !isGone(resolve(folder, name))),
            ...added(resolve(folder)),
          ],
    stat: (each) => (isGone(each) ? undefined : disk.stat(source(each))),
    readBytes: (each) => disk.readBytes(source(each)),
    realPath: (each) => each,
  };
}

function problemsOf(fs, root) {
  const workspace = workspaceOn(fs);
  return workspace
    .check(workspace.skillAt(root))
    .filter(({ rule }) => rule === 'missing-file')
    .map(({ message }) => message);
}

const candidates = skillsUnder(disk, resolve(corpus)).flatMap((root) => {
  const skill = workspaceOn(disk).skillAt(root);
  const tokens = skill && new MarkdownIt().parse(skill.main.body, {});
  const files = [...(skill?.files.all ?? [])].filter((path) => path !== 'SKILL.md');
  return files
    .map((path) => ({ root, path, forms: formsOf(path, tokens) }))
    .filter(({ forms }) => forms.length === 1);
});

const total = { caught: 0, seeded: 0 };
for (const form of ['link', 'code span', 'fence', 'prose']) {
  for (const fault of ['deleted', 'moved']) {
    const trials = shuffled(
      candidates.filter(({ forms }) => forms[0] === form),
      `${seed}${fault}`,
    ).slice(0, TRIALS_PER_KIND);
    const missed = trials.filter(({ root, path }) => {
      const fs = diskWithout(
        `${root}/${path}`,
        fault === 'moved' ? `${root}/moved/${basename(path)}` : undefined,
      );
      return !problemsOf(fs, root).some((message) => message.includes(path));
    });
    total.seeded += trials.length;
    total.caught += trials.length - missed.length;
    console.log(`${form}, ${fault}: ${trials.length - missed.length} of ${trials.length}`);
    if (process.env.SHOW_MISSED) for (const { root, path } of missed) console.log(`MISSED\t${root}\t${path}`);
  }
}
console.log(
  `Caught ${total.caught} of ${total.seeded} (${((100 * total.caught) / total.seeded).toFixed(1)}%)`,
);
