import * as l10n from '@vscode/l10n';
import { labelsOf } from '../../agents/profiles';
import { textFix } from '../../changes/change';
import { spanAt } from '../../text/span';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';

export const dashesInValue: Rule = {
  id: 'dashes-in-value',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      'Claude Code ends the frontmatter at the first `---`, even inside quotes, and loses all that follows.',
    ),
  flags: { fields: 'description: "Sorts invoices --- fast. Use when asked to file them."' },
  passes: { fields: 'description: "Sorts invoices — fast. Use when asked to file them."' },
  *check({ skill: { frontmatter, main }, targets }) {
    const yaml = frontmatter.span;
    const dashes = yaml && !frontmatter.exceededLimit ? /-{3,}/.exec(main.file.slice(yaml)) : null;
    if (!yaml || !dashes) return;
    const cutting = targets.agents.filter(({ parser }) => 'a --- b'.search(parser.fence.close) >= 0);
    if (cutting.length === 0) return;
    const span = spanAt(yaml.start + dashes.index, dashes[0].length);
    const lost = main.file.text.slice(span.start, yaml.end).trim();
    yield {
      span,
      message: l10n.t(
        '{agents} ends the frontmatter at this ---, quoted or not, and loses {lost}. Use a dash (—) instead.',
        { agents: labelsOf(cutting), lost: quoted(lost) },
      ),
      fixes: [textFix(l10n.t('Replace it with a dash (—)'), false, main.file, { span, text: '—' })],
    };
  },
};
