import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'pathe';
import { stringify as toToml } from 'smol-toml';

// A layout is `{ home, project, cwd, entries }`. Its paths are relative to a scratch folder. An entry is one of:
//   { kind: 'skill', path, name, copy, fields }   a SKILL.md; its description holds `copy`, which no other has
//   { kind: 'file', path, text }
//   { kind: 'git', path }                         an empty repository
//   { kind: 'link', path, target }
//   { kind: 'setting', path, value, hasComment }  merged with the file's other entries
//   { kind: 'variable', name, value }

/** Stands for the scratch folder in settings and variables. */
export const SCRATCH = '<scratch>';

/** Which skill a description is that of. */
export const copyIn = (description) => /Does job (c\d+)\./.exec(description)?.[1];

/** What shares Claude Code's listing with the layout's skills: its commands, and a skill that is built in. */
export const commandsIn = ({ entries }) => [
  'code-review',
  ...entries.flatMap(({ path = '' }) => /\/commands\/([^/]+)\.md$/.exec(path)?.[1] ?? []),
];

function skillText({ name, copy, fields }) {
  const lines = [name && `name: ${name}`, `description: Does job ${copy}.`, fields].filter(Boolean);
  return `---\n${lines.join('\n')}\n---\n\nDo the job.\n`;
}

function merged(earlier, later) {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...later];
  if (typeof earlier !== 'object' || typeof later !== 'object') return later ?? earlier;
  return Object.fromEntries(
    Object.keys({ ...earlier, ...later }).map((key) => [key, merged(earlier[key], later[key])]),
  );
}

function settingsText(path, entries) {
  const own = entries.filter((entry) => entry.kind === 'setting' && entry.path === path);
  const value = own.map((entry) => entry.value).reduce(merged);
  if (path.endsWith('.toml')) return toToml(value);
  const comment = own.some((entry) => entry.hasComment) ? '// Mine.\n' : '';
  return comment + JSON.stringify(value, undefined, 2);
}

/** Replaces `scratch` with the layout, and returns where and with which variables to start a program in it. */
export function writeLayout({ home, project, cwd, entries }, scratch) {
  const makeFolder = (path) => mkdirSync(join(scratch, path), { recursive: true });
  const write = (path, text) => {
    makeFolder(dirname(path));
    writeFileSync(join(scratch, path), text.replaceAll(SCRATCH, scratch));
  };
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  [home, cwd].forEach(makeFolder);

  const env = {
    HOME: join(scratch, home),
    PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
    LANG: 'C.UTF-8',
  };
  for (const entry of entries) {
    const { kind, path } = entry;
    if (kind === 'skill') write(path, skillText(entry));
    if (kind === 'file') write(path, entry.text);
    if (kind === 'setting') write(path, settingsText(path, entries));
    if (kind === 'variable') env[entry.name] = entry.value.replaceAll(SCRATCH, scratch);
    if (kind === 'git') {
      write(`${path}/HEAD`, 'ref: refs/heads/main\n');
      [`${path}/objects`, `${path}/refs`].forEach(makeFolder);
    }
    if (kind === 'link') {
      makeFolder(dirname(path));
      symlinkSync(relative(`/${dirname(path)}`, `/${entry.target}`) || '.', join(scratch, path));
    }
  }
  // Codex refuses to start without it.
  if (env.CODEX_HOME) mkdirSync(env.CODEX_HOME, { recursive: true });
  return { cwd: join(scratch, cwd), project: join(scratch, project), env };
}

const LINES = {
  skill: ({ path, name, copy, fields }) =>
    `${path}  [${[copy, name ? `name: ${name}` : 'no name', fields].filter(Boolean).join('; ')}]`,
  file: ({ path, text }) => `${path}  ${JSON.stringify(text)}`,
  git: ({ path }) => `${path}/`,
  link: ({ path, target }) => `${path} -> ${target}`,
  setting: ({ path, value, hasComment }) =>
    `${path}  ${JSON.stringify(value)}${hasComment ? ' with a comment' : ''}`,
  variable: ({ name, value }) => `$${name}=${value}`,
};

export function layoutLines({ home, cwd, entries }) {
  return [
    `HOME is ${home}, and the working folder ${cwd}`,
    ...entries.map((entry) => LINES[entry.kind](entry)).sort((a, b) => a.localeCompare(b)),
  ];
}
