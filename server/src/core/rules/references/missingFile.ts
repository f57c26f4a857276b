import * as l10n from '@vscode/l10n';
import type { Fix } from '../../changes/change';
import { respell } from '../../changes/respell';
import { escapeRegExp } from '../../parse/pathTokens';
import { isDistinctiveName, isMarkdown, isSample } from '../../skill/fileKinds';
import { gradeOf } from '../../skill/grade';
import { writtenPath, type Mention } from '../../skill/mentions';
import { AFTER_INTERPRETER, surroundingsOf, TOLD_TO_READ } from '../../skill/signals';
import type { Skill } from '../../skill/skill';
import { oncePer } from '../../text/oncePer';
import { baseNameOf, folderOf } from '../../text/paths';
import { sentences } from '../../text/sentences';
import type { TextFile } from '../../text/textFile';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { byCause, checkedMentions } from './checkedMentions';
import { likelyMeant } from './likelyMeant';
import { rewriteAll } from './rewrite';

const namedFolders = oncePer((_file: TextFile) => new Map<string, boolean>());

/** The text is searched once for a folder, however many of its files are mentioned. */
function namesFolder(file: TextFile, folder: string): boolean {
  const known = namedFolders(file);
  const isNamed =
    known.get(folder) ??
    (file.text.includes(`${folder}/`) || new RegExp(`\\bcd .*${escapeRegExp(folder)}`).test(file.text));
  known.set(folder, isNamed);
  return isNamed;
}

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
  const { before } = surroundingsOf(document.file.text, span);
  const isTold = TOLD_TO_READ.test(before) && !document.markdown.codeBlockAt(span.start);
  return (
    (isTold || AFTER_INTERPRETER.test(before)) && !namesFolder(document.file, baseNameOf(folderOf(target)))
  );
}

function createFix(skill: Skill, target: string): Fix[] {
  if (!/\.(?:md|txt|sh|py|[cm]?[jt]s|json|ya?ml)$/.test(target) || /[<>:"|?*]/.test(target)) return [];
  const content = isMarkdown(target) ? `# ${target.replace(/^.*\/|\.\w+$/g, '')}\n` : '';
  return [
    {
      title: l10n.t('Create "{path}"', { path: target }),
      isSafe: false,
      change: () => [{ kind: 'write', path: skill.pathOf(target), content }],
    },
  ];
}

export const missingFile: Rule = {
  id: 'missing-file',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      "An agent that is sent to a file that is not there fails or makes its content up. Links, code spans, commands and prose all count, where the path is evidently the skill's own and not the user's project, an output or an illustration.",
    ),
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
        message: sentences(
          group.length > 1
            ? l10n.t('{path} does not exist in this skill ({count} mentions).', {
                path: quoted(target),
                count: group.length,
              })
            : l10n.t('{path} does not exist in this skill.', { path: quoted(target) }),
          meant
            ? l10n.t('Did you mean {meant}?', { meant: quoted(meant) })
            : l10n.t('Add the file, or correct the path.'),
        ),
        fixes: [
          ...(meant
            ? [
                rewriteAll(l10n.t('Change the path to "{path}"', { path: meant }), group, (mention) =>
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
