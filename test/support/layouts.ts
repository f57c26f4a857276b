import fc from 'fast-check';
import { skillText } from './skills';

const NAMES = ['pdf', 'mail', 'notes'];
const FOLDERS = [
  'work/.claude/skills',
  'work/.agents/skills',
  'work/.github/skills',
  'work/.gemini/skills',
  'work/.windsurf/skills',
  'work/.claude/skills/ops',
  'work/.agents/skills/ops',
  'work/api/.claude/skills',
  'work/drafts',
  'home/.claude/skills',
  'home/.agents/skills',
  'home/.codex/skills',
];
const FIELDS = [
  '',
  '',
  '',
  'disable-model-invocation: true',
  'description: Use when: asked.',
  'description: Fills form #3 and others.',
  'argument-hint: [file]',
];

const name = fc.constantFrom(...NAMES);
const path = fc.tuple(fc.constantFrom(...FOLDERS), name).map((parts) => parts.join('/'));

/** A SKILL.md, sound or not, whose name need not be its folder's. */
export const anyText = fc.record({ name, fields: fc.constantFrom(...FIELDS) }).map(skillText);

/** A project under `work/` and a home under `home/`: `files` by path, `links` to skills by path, and the `skills`' folders. */
export const anyLayout = fc
  .record({
    entries: fc.uniqueArray(fc.record({ path, text: anyText, isLink: fc.nat(3).map((each) => each === 3) }), {
      selector: (entry) => entry.path,
      minLength: 2,
      maxLength: 7,
    }),
    overrides: fc.dictionary(name, fc.constantFrom('off', 'user-invocable-only', 'name-only')),
    disabled: fc.subarray(NAMES, { maxLength: 1 }),
  })
  .map(({ entries, overrides, disabled }) => {
    const real = entries.filter(({ isLink }, index) => index === 0 || !isLink);
    const links = entries.filter((entry) => !real.includes(entry));
    return {
      skills: real.map((entry) => entry.path),
      links: Object.fromEntries(links.map((link, index) => [link.path, real[index % real.length].path])),
      files: {
        ...Object.fromEntries(real.map((entry) => [`${entry.path}/SKILL.md`, entry.text])),
        'work/.git/HEAD': '',
        'work/.claude/settings.json': JSON.stringify({ skillOverrides: overrides }, null, 2),
        'home/.gemini/settings.json': JSON.stringify({ skills: { disabled } }),
      },
    };
  });
