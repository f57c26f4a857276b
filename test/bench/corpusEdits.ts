// npx tsx test/bench/corpusEdits.ts <folder of real skills>
// On a copy: fixes all, takes the offered extraction until each body is within the limits, moves a mentioned
// file and renames the skill, with every possible edit ticked. No step may lose a word or add an error or warning.
import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'pathe';
import { Refusal } from '../../server/src/core/changes/change';
import { moveFile } from '../../server/src/core/changes/moveFile';
import { renameSkill } from '../../server/src/core/changes/renameSkill';
import { fixAll } from '../../server/src/core/lint/fixAll';
import { skillsUnder } from '../support/workspace';
import { diskFileSystem } from '../../server/src/node/diskFileSystem';
import { diskWorkspace } from '../../server/src/node/diskWorkspace';
import { writeChange } from '../../server/src/node/writeChange';

const MAX_EXTRACTIONS = 20;
const isOversize = ({ rule }) => rule === 'body-lines' || rule === 'body-tokens';

/** In lower case, as a fix may correct the case of a path. */
const wordsIn = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function tally(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

function stateOf(root) {
  const workspace = diskWorkspace();
  const skill = workspace.skillAt(root);
  const findings = workspace.check(skill).filter(({ severity }) => severity !== 'info');
  const text = skill.allDocuments.map(({ file }) => file.text).join('\n');
  const words = tally(wordsIn(text));
  return {
    context: workspace.contextFor(skill),
    skill,
    findings,
    words,
    rules: tally(findings.map(({ rule }) => rule)),
  };
}

const moreIn = (a, b) => [...a].flatMap(([key, count]) => (count > (b.get(key) ?? 0) ? key : []));
const totals = [];

/** `respelt` is the text whose words the step is meant to replace. */
function step(kind, before, plan, { root = before.skill.root, respelt = '' } = {}) {
  try {
    const change = plan();
    if (!change?.length) return before;
    writeChange(
      change.map((each) =>
        each.possibleEdits ? { ...each, edits: [...each.edits, ...each.possibleEdits] } : each,
      ),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    totals.push(`${kind} refused`);
    return before;
  }
  const after = stateOf(root);
  const lost = moreIn(before.words, after.words).filter((word) => !wordsIn(respelt).includes(word));
  const added = moreIn(after.rules, before.rules);
  totals.push(lost.length + added.length > 0 ? `${kind} FAILED` : kind);
  if (lost.length + added.length > 0) console.log(`${kind} in ${root}: lost [${lost}], added [${added}]`);
  return after;
}

const copy = realpathSync(mkdtempSync(join(tmpdir(), 'skillwright-edits-')));
cpSync(process.argv[2], copy, { recursive: true });
// Inner skills first, while their folders are still where the scan found them.
for (const root of skillsUnder(diskFileSystem, copy).toReversed()) {
  let state = stateOf(root);
  state = step('fix all', state, () => fixAll(state.context).change);
  if (state.findings.some(isOversize)) {
    for (let round = 0; round < MAX_EXTRACTIONS && state.findings.some(isOversize); round++)
      state = step('extraction', state, () => state.findings.find(isOversize).fixes()[0]?.change(), {
        respelt: 'references',
      });
    totals.push(state.findings.some(isOversize) ? 'body still too large' : 'body brought within the limits');
  }
  const from = state.skill.main.mentions.find(
    ({ state: kind, target }) => kind === 'file' && /^references\/[^/]+$/.test(target),
  )?.target;
  if (from)
    state = step('move', state, () => moveFile(state.skill, from, `notes/moved-${from.split('/')[1]}`), {
      respelt: from,
    });
  const { name, folderName } = state.skill;
  const renamed = `x${totals.length}`;
  step('rename', state, () => renameSkill(state.skill, renamed), {
    root: join(root, '..', renamed),
    respelt: `${name} ${folderName}`,
  });
}
rmSync(copy, { recursive: true });
console.log(Object.fromEntries(tally(totals)));
process.exitCode = totals.some((each) => each.endsWith('FAILED')) ? 1 : 0;
