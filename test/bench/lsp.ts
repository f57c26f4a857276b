import { readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { openIn } from './client';
import { medians, milliseconds, percentile, report, reportRatio, timed } from './figures';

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
  const many = project({ count: 1000 });
  // The first run ever has no compiled code to start from, and stores it after a few seconds.
  for (const name of readdirSync('dist')) if (/^server.*\.cache$/.test(name)) rmSync(`dist/${name}`);
  const first = await open(one);
  await pause(3500);
  await first.close();
  const [empty, ...times] = await medians(15, [
    startTime(one, buildEmptyServer(scratch)),
    startTime(one),
    startTime(many),
  ]);
  reportRatio('Spawn to first diagnostics, first run', first.startTime, 'an empty server', empty);
  reportRatio('Spawn to first diagnostics, 1 skill', times[0], 'an empty server', empty);
  reportRatio('Spawn to first diagnostics, 1,000 skills', times[1], 'an empty server', empty);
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
  const client = await open(project({ count: 1000 }));
  await untilChecked(client, 1000);
  const overview = () => client.ask('skillwright/installed', { extraFolders: [] });
  const begun = performance.now();
  let { isComplete, skills } = await overview();
  report(`Skills tree, first view of ${skills.length} skills`, milliseconds(performance.now() - begun));
  while (!isComplete || skills.some(({ tokens }) => tokens.body === undefined)) {
    await client.next('skillwright/installedChanged');
    ({ isComplete, skills } = await overview());
  }
  report('Skills tree, every state and count', milliseconds(performance.now() - begun));
  report(
    'Context Budget, 1,000 skills',
    milliseconds(await timed(() => client.ask('skillwright/contextBudget', {}))),
  );
  await client.close();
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
