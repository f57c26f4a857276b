// npm run bench -- [groups…] [--seed <n>] [--corpus <folder of real skills>] [--peer <skill-check's script>]
import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import * as cli from './cli';
import { installSkills, writeSkills } from './inputs';
import * as lsp from './lsp';

const GROUPS = { ...lsp, ...cli };

async function main() {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    options: { seed: text, corpus: text, peer: text },
    allowPositionals: true,
  });
  const names = positionals.length > 0 ? positionals : Object.keys(GROUPS);
  if (!names.every((name) => Object.hasOwn(GROUPS, name)))
    throw new Error(`The groups are ${Object.keys(GROUPS).join(', ')}.`);
  const seed = Number(values.seed ?? 1 + Math.floor(Math.random() * 1e6));
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'skillwright-bench-')));
  const [corpus, peer] = [values.corpus, values.peer].map((path) => path && resolve(path));
  // With `real`, a corpus supplies all the skills but the one that is opened.
  const project = (size) => {
    const folder = join(scratch, Object.entries(size).flat().join('-'));
    if (existsSync(folder)) return folder;
    const skills = join(folder, '.claude/skills');
    const isReal = size.real && corpus;
    writeSkills(skills, { ...size, ...(isReal && { count: 1 }), seed });
    if (isReal) installSkills(skills, corpus, size.count - 1);
    return folder;
  };
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, seed ${seed}`);
  try {
    for (const name of names) await GROUPS[name]({ scratch, project, corpus, peer });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

void main();
