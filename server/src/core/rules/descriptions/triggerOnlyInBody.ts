import * as l10n from '@vscode/l10n';
import type { Rule } from '../rule';

const WHEN_HEADING = /^#{1,4} +\W{0,4}when to (?:use|apply|invoke|activate)\b/im;
const HINTS_AT_WHEN =
  /\b(?:when(?:ever)?|if|for|before|after|during|while|once|upon|whether|appl(?:y|ies|icable)|us(?:e[ds]?|er|ers|eful)|trigger\w*|activat\w+|invok\w+|ask\w*|request\w*|ideal|suit\w+|best|needs?|wants?)\b/i;
const ENGLISH = /\b(?:the|and|with|of|to|from)\b/i;
const body = '## When to use\n\nWhen the user wants invoices filed.';

export const triggerOnlyInBody: Rule = {
  id: 'trigger-only-in-body',
  subject: 'skill',
  severity: 'info',
  why: () =>
    l10n.t(
      'The body is read only after the skill is chosen, so a "When to use" section there cannot help choose it. Judged for English descriptions only.',
    ),
  flags: { fields: 'description: Sorts invoices and receipts.', body },
  passes: { fields: 'description: Sorts invoices and receipts. Use when the user wants them filed.', body },
  *check({ skill: { frontmatter, main } }) {
    const description = frontmatter.text('description');
    if (!description || HINTS_AT_WHEN.test(description.value) || !ENGLISH.test(description.value)) return;
    if (frontmatter.entry('when_to_use') || frontmatter.isTrue('disable-model-invocation')) return;
    const at = main.body.search(WHEN_HEADING);
    if (at < 0 || main.markdown.codeBlockAt(main.bodyStart + at)) return;
    yield {
      span: description.span,
      message: l10n.t(
        'The description gives no hint of when to use the skill. The section on line {line} does, but the model reads it only after choosing. Put the gist here.',
        { line: main.file.lines.lineAt(main.bodyStart + at) + 1 },
      ),
    };
  },
};
