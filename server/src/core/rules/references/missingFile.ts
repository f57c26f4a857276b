import type { Fix } from '../../changes/change';
import { isMarkdown } from '../../skill/fileKinds';
import { writtenPath, type Mention } from '../../skill/mentions';
import type { Skill } from '../../skill/skill';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { alsoElsewhere, byCause, checkedMentions, pointAt } from './checkedMentions';
import { isMeantAsBundled, isSentToWrongFolder, likelyMeant } from './evidence';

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
      return mention.state === 'missing' && isMeantAsBundled(mention, skill) ? mention : [];
    });
    for (const group of byCause(missing, ({ target }) => target)) {
      const [{ document, span, target }] = group;
      const meant = likelyMeant(skill, target);
      yield {
        file: document.file,
        span,
        message: `${quoted(target)} does not exist in this skill${alsoElsewhere(group)}. ${meant ? `Did you mean ${quoted(meant)}?` : 'Add the file, or correct the path.'}`,
        fixes: [...(meant ? [pointAt(skill, group, meant, false)] : []), ...createFix(skill, target)],
      };
    }
  },
};
