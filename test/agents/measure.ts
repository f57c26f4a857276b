import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { differencesBetween, ourSkillsIn } from './compare';
import { generateLayout } from './generate';
import { versionOf } from './install';
import { commandsIn, layoutLines } from './layout';
import { realListingOf } from './observe';
import { readOptions } from './options';
import { shrunk } from './shrink';

if (Object.keys(networkInterfaces()).some((name) => name !== 'lo'))
  throw new Error('The agents must have no network. Start this with `npm run test:agents`.');

const { seeds, agents, shouldShrink, recordings } = readOptions();
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'skillwright-agents-')));
process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

const printIndented = (lines) => console.log(lines.map((line) => `    ${line}`).join('\n'));

async function compare(agent, layout, ourSkills = ourSkillsIn(layout, folder)) {
  const listing = await realListingOf(agent, layout, { folder, recordings });
  return {
    offered: listing.length,
    differences: differencesBetween(agent, ourSkills, listing, commandsIn(layout)),
  };
}

async function printShrunk(agent, layout, { id }) {
  const differenceIn = (smaller) =>
    compare(agent, smaller).then(
      ({ differences }) => differences.find((each) => each.id === id),
      () => undefined,
    );
  const smallest = await shrunk(layout, differenceIn);
  console.log(`  Shrunk: ${(await differenceIn(smallest))?.text ?? 'the difference comes and goes.'}`);
  printIndented(layoutLines(smallest));
}

async function measure(seed) {
  const layout = generateLayout(seed);
  const ourSkills = ourSkillsIn(layout, folder);
  const results = [];
  for (const agent of agents) {
    const heading = `Seed ${seed}, ${agent} ${versionOf(agent)}`;
    try {
      const { offered, differences } = await compare(agent, layout, ourSkills);
      results.push({ seed, agent, offered, verdict: differences.length > 0 ? 'differ' : 'agree' });
      if (differences.length === 0) continue;
      console.log(`${heading} differs:`);
      for (const { kind, text } of differences) console.log(`  ${kind}: ${text}`);
      if (shouldShrink) await printShrunk(agent, layout, differences[0]);
    } catch (error) {
      results.push({ seed, agent, offered: 0, verdict: 'failed' });
      console.log(`${heading} failed: ${error.message}`);
    }
  }
  if (results.every(({ verdict }) => verdict === 'agree')) console.log(`Seed ${seed} agrees.`);
  else if (!shouldShrink) printIndented(layoutLines(layout));
  return results;
}

function printTotals(results) {
  const rows = agents.map((agent) => {
    const own = results.filter((result) => result.agent === agent);
    const count = (verdict) => own.filter((result) => result.verdict === verdict).length;
    const row = {
      agree: count('agree'),
      differ: count('differ'),
      failed: count('failed'),
      'skills offered': own.reduce((sum, { offered }) => sum + offered, 0),
    };
    return [`${agent} ${versionOf(agent)}`, row];
  });
  console.table(Object.fromEntries(rows));
}

async function main() {
  const results = [];
  for (const seed of seeds) results.push(...(await measure(seed)));
  printTotals(results);
  const others = new Set(results.filter(({ verdict }) => verdict !== 'agree').map(({ seed }) => seed));
  console.log(`${seeds.length - others.size} of ${seeds.length} layouts agree in every agent that was run.`);
  if (others.size === 0) return;
  console.log(
    `To see why the others do not: npm run test:agents -- --shrink --seed ${[...others].join(',')}`,
  );
  process.exitCode = 1;
}

void main();
