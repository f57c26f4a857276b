import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { AGENTS } from './agents';
import { AGENTS_FOLDER, versionOf } from './install';
import { writeLayout } from './layout';
import { startStandIn } from './standIn';

const PATIENCE_MS = 120_000;

function endGroupOf(child) {
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

/** Starts the real agent in the layout and returns the text that it sends to its model. Throws if it sends none. */
async function requestOf(agent, layout, folder) {
  const entries = [...layout.entries, ...(AGENTS[agent].entriesFor?.(layout) ?? [])];
  const { cwd, project, env } = writeLayout({ ...layout, entries }, join(folder, 'scratch'));
  const shared = join(folder, agent);
  mkdirSync(shared, { recursive: true });
  const model = await startStandIn();
  const start = AGENTS[agent].start({ url: model.url, cwd, project, shared });
  const child = spawn(join(AGENTS_FOLDER, 'node_modules/.bin', AGENTS[agent].program), start.args, {
    cwd,
    env: { ...env, TERM: 'dumb', DO_NOT_TRACK: '1', TMPDIR: shared, ...start.env },
    // In a group of its own, so that its children end with it.
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  const end = () => endGroupOf(child);
  // Before the scratch folder is removed.
  process.prependOnceListener('exit', end);
  const closed = once(child, 'close');
  try {
    const text = await Promise.race([
      model.received,
      closed.then(() => undefined),
      setTimeout(PATIENCE_MS, undefined, { ref: false }),
    ]);
    if (text === undefined)
      throw new Error(`It did not reach the model. It printed:\n${output.slice(-1500)}`);
    return text;
  } finally {
    end();
    process.off('exit', end);
    model.close();
    await closed;
  }
}

/** The skills that the agent offers its model. With `recordings`, it is started only for a layout that is new to that folder. */
export async function realListingOf(agent, layout, { folder, recordings }) {
  const key = createHash('sha1').update(JSON.stringify(layout)).digest('hex');
  const file = recordings && join(recordings, `${agent}-${versionOf(agent)}-${key}.txt`);
  if (file && existsSync(file)) return AGENTS[agent].listingIn(readFileSync(file, 'utf8'));
  const request = await requestOf(agent, layout, folder);
  if (file) {
    mkdirSync(recordings, { recursive: true });
    writeFileSync(file, request);
  }
  return AGENTS[agent].listingIn(request);
}
