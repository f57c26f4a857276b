import { expect, test } from 'vitest';
import { moveFile } from '../../../server/src/core/changes/moveFile';
import { renameSkill } from '../../../server/src/core/changes/renameSkill';
import { skillsUnder, workspaceOn } from '../../support/workspace';
import { demo, project, skillText } from '../../support/project';

const WINDOWS = { base: 'C:/Users/Me/我的 skills', ignoresCase: true };
const files = { 'references/tone.md': 'Be brief.\r\n' };

test('a folder deleted at any moment of a scan fails nothing, and hides no other skill', () => {
  let wasDeleted = true;
  for (let moment = 0; wasDeleted; moment++) {
    const { fs } = project({
      'a/SKILL.md': skillText({
        name: 'a',
        body: 'Read `references/tone.md`, then run `bash scripts/go.sh`.',
      }),
      'a/references/tone.md': 'Be brief.',
      'a/scripts/go.sh': 'ls\n',
      'b/SKILL.md': skillText({ name: 'b', fields: 'description: Prints labels.\neffort: huge' }),
    });
    let calls = 0;
    wasDeleted = false;
    const racing = (method) => (path) => {
      if (calls++ === moment) {
        wasDeleted = true;
        for (const each of fs.files.keys()) if (each.startsWith('/project/a/')) fs.files.delete(each);
      }
      return fs[method](path);
    };
    const disk = Object.fromEntries(
      ['list', 'stat', 'readBytes', 'realPath'].map((name) => [name, racing(name)]),
    );
    const workspace = workspaceOn(disk);
    const findings = skillsUnder(disk, '/project')
      .flatMap((root) => workspace.skillAt(root) ?? [])
      .flatMap((skill) => workspace.check(skill));
    expect(findings.at(-1).rule).toBe('field-value');
    expect(findings.filter(({ message }) => message.includes('fault in Skillwright'))).toEqual([]);
  }
});

test('on a disk that ignores case, a path in the wrong case is still found and mended', () => {
  const made = demo({ ...WINDOWS, body: 'Read [tone](References/Tone.md).', files });
  expect(made.brief()).toEqual(['warning path-case: References/Tone.md']);
  expect(made.fixAll().main()).toContain('(references/tone.md)');
});

test('on a disk that ignores case, skill.md is told from SKILL.md', () => {
  const made = demo({ ...WINDOWS, files: { 'skill.md': skillText() } });
  expect(made.brief()).toEqual(['error skill-file-name: ---']);
  expect(made.fix().brief()).toEqual([]);
});

test('on a Windows drive, skillwright.json applies, and moves and renames are followed', () => {
  const made = demo({
    ...WINDOWS,
    fields: 'effort: huge',
    body: 'Read [tone](references/tone.md).',
    files: {
      ...files,
      '../skillwright.json': '{ "overrides": [{ "paths": ["demo"], "rules": { "field-value": "off" } }] }',
    },
  });
  expect(made.brief()).toEqual([]);
  made.fs.apply(moveFile(made.skill(), 'references/tone.md', 'references/Voice.md'));
  made.fs.apply(renameSkill(made.skill(), 'voice'));
  expect(made.read('voice/SKILL.md')).toBe(
    skillText({ name: 'voice', fields: 'effort: huge', body: 'Read [tone](references/Voice.md).' }),
  );
  expect(made.read('voice/references/Voice.md')).toBe('Be brief.\r\n');
});
