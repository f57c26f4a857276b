import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { openIn } from './client';
import { medians, milliseconds, percentile, report, reportRatio, timed } from './figures';
import { writeSkills } from './inputs';

const SERVER = resolve('dist/server.js');
const KEYSTROKES = 300;

const open = (project, server = SERVER) =>
  openIn(server, project, `${project}/.claude/skills/skill-0/SKILL.md`);

function buildEmptyServer(scratch) {
  const outfile = `${scratch}/empty.js`;
  buildSync({
    entryPoints: ['test/bench/emptyServer.ts'],
    bundle: true,
    minify: true,
    platform: 'node',
    outfile,
  });
  return outfile;
}

/** Types into prose all over the body, with a gap between keys as short as a key that is held down. */
async function keystrokeTimes(client, count, gapMs = 30) {
  const prose = client.lines.flatMap((line, index) => (index > 4 && /^\p{L}/u.test(line) ? index : []));
  const times = [];
  for (let key = 0; key < count; key++) {
    times.push(await timed(() => client.type(prose[(key * 7) % prose.length], 'see it '[key % 7])));
    if (gapMs) await pause(gapMs);
  }
  return times;
}

async function untilChecked(client, count) {
  while (client.checked.size < count) await client.next('skillwright/skillsChanged');
}

export async function start({ project, scratch }) {
  const startTime = (folder, server) => async () => {
    const client = await open(folder, server);
    await client.close();
    return client.startTime;
  };
  const one = project({ lines: 300 });
  const many = project({ count: 786, real: true });
  // The very first start has no compiled code to start from. A server stores it after a few seconds.
  cpSync('dist', `${scratch}/installed`, { recursive: true, filter: (path) => !path.endsWith('.cache') });
  const first = await open(one);
  await pause(3500);
  await first.close();
  const measures = {
    'the very first start, 786 skills': startTime(many, `${scratch}/installed/server.js`),
    '1 skill': startTime(one),
    '786 skills': startTime(many),
  };
  const [empty, ...times] = await medians(15, [
    startTime(one, buildEmptyServer(scratch)),
    ...Object.values(measures),
  ]);
  for (const [index, label] of Object.keys(measures).entries())
    reportRatio(`Spawn to first diagnostics, ${label}`, times[index], 'an empty server', empty);

  const times95 = [];
  for (let round = 0; round < 3; round++) {
    const busy = await open(many);
    // Bursts of keys with pauses between them, since the scan rests while someone types.
    while (busy.checked.size < 786) {
      times95.push(...(await keystrokeTimes(busy, 5, 80)));
      await pause(400);
    }
    await busy.close();
  }
  reportRatio('An edit during the scan, p95', percentile(times95, 0.95), "an empty server's start", empty);
}

export async function typing({ project, scratch }) {
  const p95 = async (folder, server) => {
    const client = await open(folder, server);
    const times = await keystrokeTimes(client, KEYSTROKES);
    await client.close();
    return percentile(times, 0.95);
  };
  const empty = await p95(project({ lines: 500 }), buildEmptyServer(scratch));
  for (const language of ['English', 'Chinese'])
    for (const lines of [500, 5000])
      reportRatio(
        `Edit to diagnostics and lenses, p95, ${lines} lines, ${language}`,
        await p95(project({ lines, language })),
        'an empty server',
        empty,
      );
}

function requestsFor({ lines }) {
  const at = (text, shift) => {
    const line = lines.findIndex((each) => each.includes(text));
    return { line, character: lines[line].indexOf(text) + shift };
  };
  const position = at('references/notes.md', 11);
  const heading = at('## ', 0);
  return {
    hover: ['textDocument/hover', { position }],
    completion: ['textDocument/completion', { position }],
    'code actions': [
      'textDocument/codeAction',
      { range: { start: heading, end: heading }, context: { diagnostics: [] } },
    ],
    references: ['textDocument/references', { position, context: {} }],
    'move a file': ['textDocument/rename', { position, newName: 'references/moved.md' }],
    preview: ['skillwright/inspect', {}],
    'skill cost': ['skillwright/costBreakdown', {}],
  };
}

async function reportRequests(client, names, label, goesOn) {
  const requests = requestsFor(client);
  const times = new Map(names.map((name) => [name, []]));
  for (let round = 0; await goesOn(round); round++) {
    for (const name of names) {
      times.get(name).push(
        await timed(async () => {
          const answer = await client.ask(...requests[name]);
          if (!answer || answer.length === 0) throw new Error(`There was no answer to ${name}.`);
        }),
      );
    }
    await pause(10);
  }
  for (const [name, each] of times) report(`${name}, p95, ${label}`, milliseconds(percentile(each, 0.95)));
}

export async function requests({ project }) {
  for (const lines of [500, 5000]) {
    const client = await open(project({ lines }));
    // An edit before each round, so that no answer is a remembered one.
    const afterEdit = async (round) => round < 60 && (await client.type(6, 'a'), true);
    await reportRequests(client, Object.keys(requestsFor(client)), `${lines} lines`, afterEdit);
    await client.close();
  }
  const busy = await open(project({ count: 1000 }));
  await reportRequests(
    busy,
    ['hover', 'completion', 'code actions'],
    'while 1,000 skills are checked',
    () => busy.checked.size < 1000,
  );
  await busy.close();
}

export async function tree({ project }) {
  const folder = project({ count: 1000, real: true });
  for (const label of ['first start', 'second start']) {
    const client = await open(folder);
    const overview = () => client.ask('skillwright/installed', { extraFolders: [] });
    const begun = performance.now();
    const reportWhen = async (what, isThere) => {
      for (;;) {
        const changed = client.next('skillwright/installedChanged');
        if (isThere(await overview())) break;
        await changed;
      }
      report(`Skills tree of 1,000, ${label}, ${what}`, milliseconds(performance.now() - begun));
    };
    await reportWhen('names', ({ skills }) => skills.length >= 1000);
    await reportWhen('every state', ({ isComplete }) => isComplete);
    await reportWhen('every count', ({ skills }) => skills.every(({ tokens }) => tokens.body !== undefined));
    await untilChecked(client, 1000);
    report(
      `Context Budget of 1,000, ${label}`,
      milliseconds(await timed(() => client.ask('skillwright/contextBudget', {}))),
    );
    // Until the summaries are stored.
    await pause(2500);
    await client.close();
  }
}

export async function disk({ project }) {
  const folder = project({ lines: 100 });
  for (let index = 0; index < 50_000; index++)
    mkdirSync(`${folder}/src/${index % 50}/${index % 1000}/${index}`, { recursive: true });
  const client = await open(folder);
  const scan = await timed(() => untilChecked(client, 1).then(() => addSkill('first')));
  async function addSkill(name) {
    const count = client.checked.size;
    writeSkills(`${folder}/src/7/${name}`, { lines: 50, seed: 1 });
    await client.created(`${folder}/src/7/${name}`);
    await untilChecked(client, count + 1);
  }
  const [added] = await medians(5, [() => timed(() => addSkill(`new-${client.checked.size}`))]);
  reportRatio('A new skill among 50,000 folders, to its findings', added, 'the first scan', scan);
  await client.close();
  rmSync(`${folder}/src`, { recursive: true });
}

export async function memory({ project }) {
  const megabytes = (client) => `${client.megabytes().toFixed(0)} MB`;
  const one = await open(project({ lines: 500 }));
  report('Server memory, one file', megabytes(one));
  for (const edits of [2500, 5000, 7500, 10_000]) {
    await keystrokeTimes(one, 2500, 0);
    report(`Server memory, after ${edits} edits`, megabytes(one));
  }
  await one.close();
  const many = await open(project({ count: 1000 }));
  await untilChecked(many, 1000);
  report('Server memory, 1,000 skills', megabytes(many));
  await many.close();
}
