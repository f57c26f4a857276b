// Commands are single Markdown files. They are no skills, but some agents list them with the skills, on the same budget.
import { basename, dirname } from 'pathe';
import type { ListedReading } from '../agents/listing';
import type { Profile } from '../agents/profiles';
import { readSkill } from '../agents/read';
import { entriesOf } from '../files/entries';
import type { Steps } from '../files/files';
import type { FileSystem } from '../files/fileSystem';
import { readText, UnreadableFile } from '../files/readText';
import { SKILL_FILE } from '../skill/folder';
import { LIMITS } from '../text/limits';
import type { Decision, StartedAgent } from './decisions';
import type { Root } from './roots';

export interface Command {
  readonly file: string;
  readonly reading: ListedReading & { readonly name: string };
}

export interface ListedCommand extends Command {
  readonly agent: StartedAgent;
}

/** The commands in a folder, or the one in a file, as an agent reads them. */
export function* readCommands(fs: FileSystem, profile: Profile, path: string): Steps<Command[]> {
  const commands: Command[] = [];
  const entered = new Set<string | undefined>();
  const depth = profile.discovery.commands?.inSubfolders ? LIMITS.scanDepth : 1;
  const queue = [{ path, steps: [] as string[] }];
  for (const [index, { path: each, steps }] of queue.entries()) {
    // A link in a cloned project may lead to the whole disk.
    if (index === LIMITS.filesPerSkill) break;
    const kind = fs.stat(each)?.kind;
    if (kind === 'file' && each.endsWith('.md')) {
      const command = readCommand(fs, profile, each, steps.length > 0 ? steps : [basename(each)]);
      if (command) commands.push(command);
    } else if (kind === 'folder' && steps.length < depth && !entered.has(fs.realPath(each))) {
      entered.add(fs.realPath(each));
      const entries = (entriesOf(fs, each) ?? []).filter(({ name }) => !name.startsWith('.'));
      // A folder with a SKILL.md is one command, and the files beside that are its own.
      const isOne = steps.length > 0 && entries.some(({ name }) => name === SKILL_FILE);
      for (const { name, kind: entryKind } of entries)
        if (!isOne || name === SKILL_FILE || entryKind === 'folder')
          queue.push({ path: `${each}/${name}`, steps: [...steps, name] });
    }
    yield;
  }
  return commands;
}

function readCommand(
  fs: FileSystem,
  profile: Profile,
  file: string,
  steps: readonly string[],
): Command | undefined {
  const saved = readText(fs, file);
  if (saved instanceof UnreadableFile) return undefined;
  const isOfFolder = steps.length > 1 && steps.at(-1) === SKILL_FILE;
  const folderName = (isOfFolder ? steps.slice(0, -1) : steps).join(':').replace(/\.md$/, '');
  // Unlike a skill, a command needs no frontmatter and is not held back by its paths.
  const text = /^\uFEFF?---/.test(saved.text) ? saved.text : `---\nmetadata: {}\n---\n${saved.text}`;
  const {
    status,
    name = folderName,
    descriptionToList,
  } = readSkill(
    { ...profile, pathKeys: [] },
    { text, fileName: SKILL_FILE, folderName, root: dirname(file), isLink: false, readFile: () => undefined },
  );
  return status === 'rejected' ? undefined : { file, reading: { status, name, descriptionToList } };
}

/** Of those that share a name the first is kept, and a skill beats them all. */
export function* listedCommands(
  agent: StartedAgent,
  roots: readonly Pick<Root, 'path' | 'scope' | 'plugin'>[],
  skills: readonly Decision[],
  commandsAt: (path: string) => Steps<Command[]>,
): Steps<ListedCommand[]> {
  const loaded = skills.filter(({ status }) => status !== 'rejected' && status !== 'disabled');
  const taken = new Set(loaded.map(({ name }) => name));
  const listed: ListedCommand[] = [];
  for (const root of roots.filter(({ plugin }) => !plugin?.hindrance)) {
    for (const { file, reading } of yield* commandsAt(root.path)) {
      const name = `${root.plugin?.prefix ?? ''}${reading.name}`;
      if (taken.has(name)) continue;
      taken.add(name);
      const state = agent.switchboard(name, file, root.scope)?.state;
      if (reading.status !== 'listed' || state === 'off' || state === 'manual-only') continue;
      const descriptionToList = state === 'name-only' ? '' : reading.descriptionToList;
      listed.push({ agent, file, reading: { ...reading, name, descriptionToList } });
    }
  }
  return listed;
}
