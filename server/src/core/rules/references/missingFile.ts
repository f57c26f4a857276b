import type { Fix } from '../../changes/change';
import { respell } from '../../changes/respell';
import { escapeRegExp } from '../../parse/pathTokens';
import { isDistinctiveName, isMarkdown, isSample } from '../../skill/fileKinds';
import { gradeOf } from '../../skill/grade';
import { writtenPath, type Mention } from '../../skill/mentions';
import { AFTER_INTERPRETER, surroundingsOf, TOLD_TO_READ } from '../../skill/signals';
import type { Skill } from '../../skill/skill';
import { baseNameOf, folderOf } from '../../text/paths';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { alsoElsewhere, byCause, checkedMentions } from './checkedMentions';
import { likelyMeant } from './likelyMeant';
import { rewriteAll } from './rewrite';

/** Whether SKILL.md sends the agent to a file by its bare name, when the file lies in a folder that nothing names. */
function isSentToWrongFolder(mention: Mention, skill: Skill): boolean {
  const { base, document, target, span } = mention;
  if (
    base !== 'name' ||
    document !== skill.main ||
    isSample(target) ||
    !isDistinctiveName(baseNameOf(target))
  )
    return false;
  if (document.file.text.includes(`${baseNameOf(folderOf(target))}/`)) return false;
  const { before } = surroundingsOf(document.file.text, span);
  const isTold = TOLD_TO_READ.test(before) && !document.markdown.codeBlockAt(span.start);
  return (
    (isTold || AFTER_INTERPRETER.test(before)) &&
    !new RegExp(`\\bcd .*${escapeRegExp(baseNameOf(folderOf(target)))}`).test(document.file.text)
  );
}

function createFix(skill: Skill, target: string): Fix[] {
  if (!/\.(?:md|txt|sh|py|[cm]?[jt]s|json|ya?ml)$/.test(target) || /[<>:"|?*]/.test(target)) return [];
  const content = isMarkdown(target) ? `# ${target.replace(/^.*\/|\.\w+$/g, '')}\n` : '';
  return [
    {
      title: `Create "${target}"`,
      isSafe: false,
      change: () => [{ kind: 'write', path: skill.pathOf(target), content }],
    },
  ];
}

export const missingFile: Rule = {
  id: 'missing-file',
  severity: 'warning',
  why: "An agent that is sent to a file that is not there fails or makes its content up. Links, code spans, commands and prose all count, where the path is evidently the skill's own and not the user's project, an output or an illustration.",
  flags: { body: 'For the tone, read `references/tone.md`.' },
  passes: { body: 'For the tone, read `references/tone.md`.', files: { 'references/tone.md': 'Be brief.' } },
  *check({ skill }) {
    const missing = checkedMentions(skill).flatMap((mention): Mention | [] => {
      if (isSentToWrongFolder(mention, skill))
        return { ...mention, state: 'missing', base: 'root', target: writtenPath(mention) };
      return mention.state === 'missing' && gradeOf(mention, skill) !== 'possible' ? mention : [];
    });
    for (const group of byCause(missing, ({ target }) => target)) {
      const [{ document, span, target }] = group;
      const meant = likelyMeant(skill, target);
      yield {
        file: document.file,
        span,
        message: `${quoted(target)} does not exist in this skill${alsoElsewhere(group)}. ${meant ? `Did you mean ${quoted(meant)}?` : 'Add the file, or correct the path.'}`,
        fixes: [
          ...(meant
            ? [
                rewriteAll(`Change the path to "${meant}"`, group, (mention) =>
                  respell(mention, skill, meant),
                ),
              ]
            : []),
          ...createFix(skill, target),
        ],
      };
    }
  },
};
