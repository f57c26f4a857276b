import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { medians, reportRatio, timed } from './figures';
import { writeWideSkill } from './inputs';

const CLI = resolve('dist/cli.js');
const CHECK = ['check', '.', '--format', 'json'];
const FIRST_SKILL = '.claude/skills/skill-0';

const run = (cwd, ...args) => runWithHome(`${cwd}/home`, cwd, ...args);

/** Results are kept under the home folder. */
function runWithHome(home, cwd, ...args) {
  return () =>
    timed(() => {
      const { status, stderr } = spawnSync(process.execPath, args, {
        cwd,
        env: { HOME: home },
        maxBuffer: 2 ** 28,
      });
      if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} failed: ${stderr}`);
    });
}

export async function check({ project, corpus, peer, scratch }) {
  const copy = join(scratch, 'corpus');
  if (corpus) cpSync(corpus, copy, { recursive: true });
  const inputs = [
    ['one skill', `${project({ lines: 200 })}/${FIRST_SKILL}`, 21],
    ['1,000 skills', `${project({ count: 1000 })}/.claude/skills`, 7],
    ...(corpus ? [['the corpus', copy, 9]] : []),
  ];
  for (const [label, folder, rounds] of inputs) {
    const mains = readdirSync(folder, { recursive: true }).filter((path) => basename(path) === 'SKILL.md');
    let home;
    let edits = 0;
    const own = {
      'first run': () => runWithHome((home = mkdtempSync(`${scratch}/home-`)), folder, CLI, ...CHECK)(),
      'after one edit': () => {
        appendFileSync(join(folder, mains[(++edits * 97) % mains.length]), '\nOne more step.\n');
        return runWithHome(home, folder, CLI, ...CHECK)();
      },
    };
    const [name, baseline] = peer
      ? ['skill-check', run(folder, peer, ...CHECK, '--no-security-scan', '--no-installs')]
      : ['bare Node', run(folder, '-e', '0')];
    const [base, ...times] = await medians(rounds, [baseline, ...Object.values(own)]);
    for (const [index, when] of Object.keys(own).entries())
      reportRatio(`check, ${label}, ${when}`, times[index], name, base);
  }
}

export async function scaling({ project, scratch }) {
  // A skill's listing stops at 5,000 files and folders.
  const wide = (kind, mentionOf) =>
    [240, 2400].map((count) => writeWideSkill(`${scratch}/${kind}-${count}`, count, mentionOf));
  const pairs = {
    'skills (500 to 5,000)': [{ count: 500 }, { count: 5000 }].map(project),
    'lines (3,000 to 30,000)': [{ lines: 3000 }, { lines: 30_000 }].map(project),
    'globs and files (240 to 2,400)': wide('globs', (number) => `references/**/*-${number}.md`),
    'named folders (240 to 2,400)': wide('folders', (number) => `references/topic-${number}/`),
  };
  for (const [label, folders] of Object.entries(pairs)) {
    const [small, large] = await medians(
      3,
      folders.map((folder) => run(folder, CLI, ...CHECK, '--no-cache')),
    );
    reportRatio(`check, ten times the ${label}`, large, 'the time', small);
  }
}

export async function commands({ project, scratch }) {
  const [small, large, many] = [{ lines: 200 }, { lines: 5000 }, { count: 1000 }].map(project);
  let made = 0;
  const measures = {
    'inspect, 200 lines': run(small, CLI, 'inspect', FIRST_SKILL),
    'inspect, 5,000 lines': run(large, CLI, 'inspect', FIRST_SKILL),
    'pack, 200 lines': run(small, CLI, 'pack', FIRST_SKILL, '--out', scratch),
    'pack, 5,000 lines': run(large, CLI, 'pack', FIRST_SKILL, '--out', scratch),
    'list, 1 skill': run(small, CLI, 'list'),
    'list, 1,000 skills': run(many, CLI, 'list'),
    new: () =>
      run(scratch, CLI, 'new', `made-${made++}`, '--description', 'Sorts invoices. Use when asked.')(),
  };
  const [bare, ...times] = await medians(5, [run(scratch, '-e', '0'), ...Object.values(measures)]);
  for (const [index, label] of Object.keys(measures).entries())
    reportRatio(label, times[index], 'bare Node', bare);
}
