import { isInside } from '../../server/src/core/text/paths';
import { SCRATCH } from './layout';
import { randomFrom } from './random';

/** Few enough that they clash. The last two are those of skills that agents bring along. */
export const NAMES = `alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november
  oscar papa quebec romeo sierra tango code-review skill-creator`.split(/\s+/);

const FIELDS = ['disable-model-invocation: true', 'user-invocable: false', 'paths: src/**'];

export const absolute = (path) => `${SCRATCH}/${path}`;

/** A layout while it is being generated. */
export function startDraft(seed) {
  const random = randomFrom(seed);
  const { chance, pick } = random;
  const entries = [];
  const skills = () => entries.filter(({ kind }) => kind === 'skill');

  function collide(a, b) {
    if (!a.path || !b.path || (a.kind === 'setting' && b.kind === 'setting')) return false;
    return isInside(a.path, b.path) || isInside(b.path, a.path);
  }
  function add(entry) {
    if (!entries.some((other) => collide(entry, other))) entries.push(entry);
  }

  return {
    ...random,
    entries,
    skills,
    add,
    addSetting: (path, value, hasComment = false) => add({ kind: 'setting', path, value, hasComment }),
    addVariable: (name, value) => add({ kind: 'variable', name, value }),
    addLink: (path, target) => add({ kind: 'link', path, target }),
    addCommand: (folder) =>
      add({
        kind: 'file',
        path: `${folder}/${pick(NAMES)}.md`,
        text: '---\ndescription: A command.\n---\nGo.\n',
      }),
    /** With `folderName` empty, the SKILL.md lies in `parent` itself. Returns the skill's folder. */
    addSkill(parent, folderName = pick(NAMES), file = 'SKILL.md') {
      const folder = folderName ? `${parent}/${folderName}` : parent;
      const name = NAMES.includes(folderName) && chance(0.85) ? folderName : pick(NAMES);
      add({
        kind: 'skill',
        path: `${folder}/${file}`,
        name: chance(0.96) ? name : undefined,
        copy: `c${skills().length + 1}`,
        fields: chance(0.12) ? pick(FIELDS) : undefined,
      });
      return folder;
    },
  };
}
