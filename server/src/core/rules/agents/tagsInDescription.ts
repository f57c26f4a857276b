import * as l10n from '@vscode/l10n';
import { labelsOf } from '../../agents/profiles';
import { spanAt } from '../../text/span';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';

export const tagsInDescription: Rule = {
  id: 'tags-in-description',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      'The format allows `<` and `>` in a description, but an upload to claude.ai refuses them, and VS Code deletes what stands between them (advice).',
    ),
  flags: { fields: 'description: Writes <dialog> markup. Use when asked for a modal.', agent: 'claude-ai' },
  passes: { fields: 'description: Writes dialog markup. Use when asked for a modal.', agent: 'claude-ai' },
  *check({ skill: { frontmatter, main }, targets }) {
    const description = frontmatter.text('description');
    if (!description || !/[<>]/.test(description.value)) return;
    const tag = /<[^<>]+>/.exec(description.value)?.[0];
    const marked = tag ?? /[<>]/.exec(description.value)![0];
    // From the second character: a `>` may open a block of text.
    const index = main.file.slice(description.span).indexOf(marked, tag ? 0 : 1);
    const span = index < 0 ? description.span : spanAt(description.span.start + index, marked.length);
    const refusing = targets.agents.filter(
      ({ description: rules }) => rules.allowed?.pattern.test(description.value) === false,
    );
    const deleting = targets.agents.filter(({ description: rules }) => rules.deletesTags);
    if (refusing.length > 0) {
      yield {
        span,
        message: l10n.t('{agents} rejects a description that holds < or >, as in {marked}. Reword it.', {
          agents: labelsOf(refusing),
          marked: quoted(marked),
        }),
      };
    } else if (tag && deleting.length > 0) {
      yield {
        span,
        severity: 'info',
        message: l10n.t('{agents} deletes {tag} from the description. Write it without angle brackets.', {
          agents: labelsOf(deleting),
          tag: quoted(tag),
        }),
      };
    }
  },
};
