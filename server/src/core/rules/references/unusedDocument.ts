import { isHousekeeping, isMarkdown, isSample, isScript } from '../../skill/fileKinds';
import type { Skill } from '../../skill/skill';
import { baseNameOf, folderOf } from '../../text/paths';
import type { Rule } from '../rule';
import { likelyMeant } from './likelyMeant';

const files = { 'references/tone.md': 'Be brief.' };

/** Whether a script, a settings file or a reached document names the file in a way that is no path. */
function isNamedSomewhere(skill: Skill, path: string): boolean {
  const name = baseNameOf(path);
  const stem = name.replace(/\.\w+$/, '');
  const tools = [...skill.files.all].filter((each) => isScript(each) || each.startsWith('agents/'));
  return (
    skill.graph.documents.some(({ file }) => file.text.includes(name) || file.text.includes(`\`${stem}\``)) ||
    tools.some(
      (tool) =>
        tool !== path &&
        [name, `"${folderOf(path)}"`, `'${folderOf(path)}'`].some((text) =>
          skill.text(tool)?.text.includes(text),
        ),
    )
  );
}

export const unusedDocument: Rule = {
  id: 'unused-document',
  severity: 'info',
  why: 'An agent reads only what it is told of. Licences, READMEs, templates, `evals/` and files that a script names are not reported.',
  flags: { files },
  passes: { body: 'For the tone, read `references/tone.md`.', files },
  *check({ skill }) {
    const { files: bundled, graph } = skill;
    if (!graph.isComplete || bundled.listing.isCutShort) return;
    const unreached = [...bundled.all].filter(
      (path) =>
        isMarkdown(path) &&
        !graph.reaches(path) &&
        !isHousekeeping(path) &&
        !isSample(path) &&
        !bundled.belongsToNestedSkill(path),
    );
    if (unreached.length === 0) return;
    // A misspelt mention is the cause there, and has its own finding.
    const missing = new Set(
      graph.mentions.filter(({ state }) => state === 'missing').map(({ target }) => target),
    );
    const meant = new Set([...missing].slice(0, 200).map((target) => likelyMeant(skill, target)));
    for (const path of unreached) {
      const file = meant.has(path) || isNamedSomewhere(skill, path) ? undefined : skill.text(path);
      if (file)
        yield {
          file,
          span: file.lines.spanOf(0),
          message:
            'Nothing that SKILL.md reaches mentions this document, so agents will not read it. Say in SKILL.md when to read it, or delete it.',
        };
    }
  },
};
