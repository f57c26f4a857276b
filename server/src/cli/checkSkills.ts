import { dirname, resolve } from 'pathe';
import type { AgentId } from '../core/agents/types';
import { finish } from '../core/files/files';
import { RecordingFiles, type ResultStore } from '../core/files/storedResults';
import { Scanner } from '../core/project/scan';
import type { Workspace } from '../core/project/workspace';
import { savedSkillAt } from '../core/skill/loadedFolder';
import type { Skill } from '../core/skill/skill';
import { isInside } from '../core/text/paths';
import { locate, type Located } from './formats/located';
import { Progress } from './progress';

/** For fewer skills, stored results would cost more than they save. */
const MIN_SKILLS_STORED = 20;
/** Keeps a check of one skill short in a huge repository. */
const MAX_FOLDERS_AROUND = 20_000;

export interface CheckOptions {
  readonly agents?: AgentId[];
  /** The folders that `roots` were gathered from. */
  readonly scanned: readonly string[];
  readonly usesCache: boolean;
}

/** One skill, which is read only if what is asked of it is not stored. */
class SkillToCheck {
  readonly root: string;
  readonly #files: RecordingFiles;
  #skill?: Skill;

  constructor(workspace: Workspace, root: string, store: ResultStore | undefined) {
    this.root = root;
    this.#files = new RecordingFiles(workspace.fs, root, store);
  }

  /** Undefined if the skill has gone. */
  result<Value>(key: string, context: unknown, compute: (skill: Skill) => Value): Value | undefined {
    return this.#files.result(key, context, () => {
      this.#skill ??= savedSkillAt(this.#files, this.root);
      return this.#skill && compute(this.#skill);
    });
  }
}

/** The findings on some skills. They are compared with the other skills of their project, as in a check of all of it. */
export async function checkSkills(
  workspace: Workspace,
  roots: readonly string[],
  { agents, scanned, usesCache }: CheckOptions,
): Promise<{ skillCount: number; findings: Located[] }> {
  const others = othersAround(workspace, roots, scanned);
  const store =
    usesCache && roots.length + others.length >= MIN_SKILLS_STORED
      ? new (await import('../node/resultFile')).ResultFile(`check ${workspace.projectOf(roots[0]!)}`)
      : undefined;
  const enrolled = (root: string): SkillToCheck[] => {
    const skill = new SkillToCheck(workspace, root, store);
    const summary = skill.result('summary', undefined, ({ name, description, main }) => ({
      name,
      description,
      mainName: main.path,
    }));
    if (!summary || workspace.configFor(root)?.ignores(`${root}/${summary.mainName}`)) return [];
    workspace.enrol({ ...summary, root });
    return [skill];
  };
  for (const root of others) enrolled(root);
  const skills = roots.flatMap(enrolled).reverse();

  const skillCount = skills.length;
  const progress = new Progress('checking', skillCount);
  const findings: Located[][] = [];
  // Taken off the list, so that each skill's documents can be freed.
  for (let skill = skills.pop(); skill; skill = skills.pop()) {
    const context = store && contextOf(workspace, skill.root, agents);
    findings.push(
      skill.result('findings', context, (each) => workspace.check(each, agents).map(locate)) ?? [],
    );
    progress.step();
  }
  progress.end();
  store?.save();
  return { skillCount, findings: findings.flat() };
}

/** All that findings depend on besides the skill's files. Their paths are counted from the working folder. */
function contextOf(workspace: Workspace, root: string, agents?: AgentId[]): unknown {
  const { settings, targets, neighbours, allowKey } = workspace.contextAround(root, agents);
  const config = workspace.configFor(root);
  const ids = [targets.agents, targets.bystanders].map((profiles) => profiles.map(({ id }) => id));
  return [resolve(), settings, ids, neighbours, allowKey !== undefined, config?.folder, config?.data.ignore];
}

function othersAround(workspace: Workspace, roots: readonly string[], scanned: readonly string[]): string[] {
  const { fs, machine } = workspace;
  // Below a home folder lie other projects and agents' caches.
  const isUnseen = (place: string): boolean =>
    !isInside(machine.home, place) && !scanned.some((folder) => isInside(place, folder));
  const skillsIn = (places: readonly string[]): string[] =>
    [...new Set(places)]
      .filter(isUnseen)
      .flatMap((place) => finish(new Scanner(fs, place, MAX_FOLDERS_AROUND).scan()).roots);
  const inProjects = skillsIn(roots.map((root) => workspace.projectOf(root)));
  // A skill that its project's scan does not reach, as in an ignored folder, still has its siblings.
  const reached = new Set(inProjects);
  const unreached = roots.filter((root) => !reached.has(root) && workspace.projectOf(root) !== root);
  const found = [...inProjects, ...skillsIn(unreached.map(dirname))];
  if (found.length === 0) return [];
  const checked = new Set(roots.map((root) => fs.realPath(root)));
  return [...new Map(found.map((root) => [fs.realPath(root), root]))].flatMap(([real, root]) =>
    checked.has(real) ? [] : root,
  );
}
