import * as l10n from '@vscode/l10n';
import { textFix } from '../../changes/change';
import { looseAnchor } from '../../parse/anchors';
import type { SkillDocument } from '../../skill/document';
import { formOf } from '../../skill/mentions';
import { oncePer } from '../../text/oncePer';
import { sentences } from '../../text/sentences';
import { closest } from '../../text/similar';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { checkedMentions } from './checkedMentions';

const files = { 'references/tone.md': '# Tone\n\n## Short sentences\n' };

const looseIds = oncePer(
  (document: SkillDocument) => new Set(document.anchors.map(({ id }) => looseAnchor(id))),
);

export const brokenAnchor: Rule = {
  id: 'broken-anchor',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      'A link to a heading that is not there sends the agent to a section that was renamed or removed. Within one document it is only advice, as the agent has read it all.',
    ),
  flags: { body: 'Read [the rule](references/tone.md#brevity).', files },
  passes: { body: 'Read [the rule](references/tone.md#short-sentences).', files },
  *check({ skill }) {
    const advised = new Set<SkillDocument>();
    for (const mention of checkedMentions(skill)) {
      const { anchor, target, state, document } = mention;
      const linked =
        anchor?.id && state === 'file' && !/^(?:top|L\d+(?:-L?\d+)?)$/.test(anchor.id)
          ? skill.document(target)
          : undefined;
      if (
        !anchor ||
        !linked ||
        looseIds(linked).has(looseAnchor(anchor.id)) ||
        formOf(mention) === 'code-block'
      )
        continue;
      const isWithin = linked === document;
      const isAdvice = isWithin && document !== skill.main;
      if (isAdvice && advised.has(document)) continue;
      if (isAdvice) advised.add(document);
      const heading = quoted(`#${anchor.id}`);
      const ids = linked.anchors.map(({ id }) => id);
      const meant =
        closest(anchor.id, ids) ?? ids.find((id) => looseAnchor(id).includes(looseAnchor(anchor.id)));
      yield {
        file: document.file,
        span: anchor.span,
        severity: isAdvice ? 'info' : 'warning',
        message: sentences(
          isWithin
            ? l10n.t('This document has no heading {heading}.', { heading })
            : l10n.t('{path} has no heading {heading}.', { path: quoted(target), heading }),
          meant
            ? l10n.t('Did you mean {meant}?', { meant: quoted(`#${meant}`) })
            : l10n.t('Link to one that exists.'),
        ),
        fixes: meant
          ? [
              textFix(l10n.t('Change it to "#{meant}"', { meant }), false, document.file, {
                span: anchor.span,
                text: meant,
              }),
            ]
          : [],
      };
    }
  },
};
