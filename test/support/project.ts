import { resolve } from 'pathe';
import assert from 'node:assert';
import { fixAll } from '../../server/src/core/lint/fixAll';
import { skillsUnder, workspaceOn } from './workspace';
import { MemoryFileSystem } from './memoryFileSystem';
import { skillText } from './skills';

export { DESCRIPTION, skillText } from './skills';

/** Files in memory under /project, by relative path. Every look reads them afresh. */
export function project(files, { agents, base = '/project', ...disk } = {}) {
  const at = (path) => resolve(base, path);
  const fs = new MemoryFileSystem(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [at(path), content])),
    disk,
  );
  const roots = () => skillsUnder(fs, base);
  const workspace = () => {
    const opened = workspaceOn(fs);
    opened.folders = [base];
    for (const root of roots()) opened.enrol(opened.skillAt(root));
    return opened;
  };
  const self = {
    fs,
    workspace,
    read: (path) => fs.files.get(at(path)),
    skill: (folder) => workspace().skillAt(folder ? at(folder) : roots()[0]),
    context: (folder) => workspace().contextFor(self.skill(folder), agents),
    findings: (folder) => workspace().check(self.skill(folder), agents),
    /** Each finding as `severity rule: marked text`. */
    brief: (folder) =>
      self
        .findings(folder)
        .map(({ severity, rule, file, span }) => `${severity} ${rule}: ${file.slice(span)}`),
    /** Applies the fix with this title, or the first fix there is. */
    fix(title) {
      const fixes = self.findings().flatMap((finding) => finding.fixes());
      const fix = fixes.find((each) => !title || each.title.includes(title));
      assert(fix, `a fix among: ${fixes.map((each) => each.title).join(', ')}`);
      fs.apply(fix.change());
      return self;
    },
    fixAll() {
      fs.apply(fixAll(self.context()).change);
      return self;
    },
  };
  return self;
}

/** One skill in /project/demo. `files` are relative to it. */
export function demo({ folder = 'demo', fields, body, text, files = {}, ...options } = {}) {
  const hasMain = Object.keys(files).some((path) => path.toLowerCase() === 'skill.md');
  const all = hasMain
    ? files
    : { 'SKILL.md': text ?? skillText({ name: folder.split('/').at(-1), fields, body }), ...files };
  const made = project(
    Object.fromEntries(Object.entries(all).map(([path, content]) => [`${folder}/${path}`, content])),
    options,
  );
  const { skill, context, findings } = made;
  return Object.assign(made, {
    skill: (other = folder) => skill(other) ?? skill(),
    context: (other = folder) => context(other),
    findings: (other = folder) => findings(other),
    main: () => made.read(`${folder}/SKILL.md`),
  });
}
