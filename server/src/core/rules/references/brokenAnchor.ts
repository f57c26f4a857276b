import { textFix } from '../../changes/change';
import { looseAnchor } from '../../parse/anchors';
import type { SkillDocument } from '../../skill/document';
import { formOf } from '../../skill/mentions';
import { oncePer } from '../../text/oncePer';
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
  severity: 'warning',
  why: 'A link to a heading that is not there sends the agent to a section that was renamed or removed. Within one document it is only advice, as the agent has read it all.',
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
      if (isWithin && document !== skill.main && advised.size === advised.add(document).size) continue;
      const ids = linked.anchors.map(({ id }) => id);
      const meant =
        closest(anchor.id, ids) ?? ids.find((id) => looseAnchor(id).includes(looseAnchor(anchor.id)));
      yield {
        file: document.file,
        span: anchor.span,
        severity: isWithin && document !== skill.main ? 'info' : 'warning',
        message: `${isWithin ? 'This document' : quoted(target)} has no heading ${quoted(`#${anchor.id}`)}. ${meant ? `Did you mean ${quoted(`#${meant}`)}?` : 'Link to one that exists.'}`,
        fixes: meant
          ? [textFix(`Change it to "#${meant}"`, false, document.file, { span: anchor.span, text: meant })]
          : [],
      };
    }
  },
};
