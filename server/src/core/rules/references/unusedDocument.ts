import * as l10n from '@vscode/l10n';
import { isHousekeeping, isMarkdown, isSample, isScript } from '../../skill/fileKinds';
import type { Skill } from '../../skill/skill';
import { groupBy } from '../../text/groupBy';
import { baseNameOf, folderOf } from '../../text/paths';
import type { Rule } from '../rule';
import { likelyMeant } from './likelyMeant';
import { substringFinder } from './substringFinder';

const files = { 'references/tone.md': 'Be brief.' };

function namesInProse(path: string): string[] {
  const name = baseNameOf(path);
  return [name, `\`${name.replace(/\.\w+$/, '')}\``];
}

function namesInCode(path: string): string[] {
  const folder = folderOf(path);
  return folder ? [baseNameOf(path), `"${folder}"`, `'${folder}'`] : [path];
}

/** Leaves out the files that a reached document, a script or a settings file names in a way that is no path. */
function namedNowhere(skill: Skill, paths: readonly string[]): string[] {
  const findInProse = substringFinder(paths.flatMap(namesInProse));
  const inProse = new Set(skill.graph.documents.flatMap(({ file }) => findInProse(file.text)));
  const rest = paths.filter((path) => !namesInProse(path).some((name) => inProse.has(name)));
  if (rest.length === 0) return rest;
  const findInCode = substringFinder(rest.flatMap(namesInCode));
  const uses = [...skill.files.all]
    .filter((path) => isScript(path) || path.startsWith('agents/'))
    .flatMap((tool) => findInCode(skill.text(tool)?.text ?? '').map((name) => ({ tool, name })));
  const usesByName = groupBy(uses, ({ name }) => name);
  return rest.filter(
    (path) => !namesInCode(path).some((name) => usesByName.get(name)?.some(({ tool }) => tool !== path)),
  );
}

export const unusedDocument: Rule = {
  id: 'unused-document',
  subject: 'skill',
  severity: 'info',
  why: () =>
    l10n.t(
      'An agent reads only what it is told of. Licences, READMEs, templates, `evals/` and files that a script names are not reported.',
    ),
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
    for (const path of namedNowhere(
      skill,
      unreached.filter((each) => !meant.has(each)),
    )) {
      const file = skill.text(path);
      if (file)
        yield {
          file,
          span: file.lines.spanOf(0),
          message: l10n.t(
            'Nothing that SKILL.md reaches mentions this document, so agents will not read it. Say in SKILL.md when to read it, or delete it.',
          ),
        };
    }
  },
};
