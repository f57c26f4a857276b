import * as l10n from '@vscode/l10n';
import { sentences } from '../../text/sentences';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';

const PLACEHOLDER =
  /^\W*(?:todo|tbd|fixme|xxx|lorem ipsum)\b(?! (?:list|app|item|manage|track))|^(?:replace (?:this )?with|(?:a )?(?:brief|short|clear) description of|(?:your )?description (?:goes )?here|(?:describe |say )?what (?:the|this) (?:skill|command) does)|^[[<{][^\]>}]*[\]>}]+$|^\.{3}$/i;
const FILLER = new Set(['a', 'an', 'the', 'skill', 'for', 'this', 'description']);

function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s!-/:-@[-`{-~。]+/)
    .filter((word) => word && !FILLER.has(word));
}

export const vagueDescription: Rule = {
  id: 'vague-description',
  subject: 'skill',
  severity: 'info',
  why: () =>
    l10n.t(
      'The model chooses a skill by its description. One that repeats the name, or is still a placeholder, gives it nothing to go on.',
    ),
  flags: { fields: 'description: Demo skill.' },
  passes: {},
  *check({ skill }) {
    const description = skill.frontmatter.text('description');
    if (!description || skill.frontmatter.entry('description')?.value.type !== 'string') return;
    const advice = l10n.t('Say what the skill does and when to use it.');
    if (PLACEHOLDER.test(description.value.trim())) {
      yield {
        span: description.span,
        message: sentences(
          l10n.t('{description} looks like a placeholder.', { description: quoted(description.value, 40) }),
          advice,
        ),
      };
    } else if (
      description.value.length < 120 &&
      wordsOf(description.value).every((word) => wordsOf(skill.name).includes(word))
    ) {
      yield {
        span: description.span,
        message: sentences(
          l10n.t('The description only repeats the name, so the model has little to choose the skill by.'),
          advice,
        ),
      };
    }
  },
};
