import * as l10n from '@vscode/l10n';
import { OTHER_PROFILES } from '../../agents/profiles';
import { textFix } from '../../changes/change';
import { quoteAsTyped } from '../../parse/yamlQuote';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { quoteValueTitle, typeLabel } from '../yamlWording';

export const metadataValue: Rule = {
  id: 'metadata-value',
  subject: 'skill',
  severity: 'info',
  why: () =>
    l10n.t(
      'The format makes `metadata` a map of texts. The agents checked here load other values, but stricter tools may not, and YAML reads `1.10` as 1.1.',
    ),
  flags: { fields: 'metadata:\n  version: 1.10' },
  passes: { fields: 'metadata:\n  version: "1.10"' },
  *check({ skill: { frontmatter, main } }) {
    for (const { key, keySpan, value, isBroken } of frontmatter.entry('metadata')?.value.entries ?? []) {
      // An agent keeps its own settings here, under its name.
      if (
        isBroken ||
        value.type === 'string' ||
        value.type === 'null' ||
        OTHER_PROFILES.some(({ id }) => id === key)
      )
        continue;
      const canQuote = value.style === 'plain';
      yield {
        span: canQuote ? value.span : keySpan,
        message: l10n.t(
          'Values under "metadata" should be text, and {key} is {type}. Strict tools may skip the skill.',
          { key: quoted(key), type: typeLabel(value.type) },
        ),
        // An installer may act on `internal: true`, so quoting a boolean is the author's call.
        fixes: canQuote
          ? [
              textFix(quoteValueTitle(), value.type === 'number' && frontmatter.hasCertainBounds, main.file, {
                span: value.span,
                text: quoteAsTyped(value.text),
              }),
            ]
          : [],
      };
    }
  },
};
