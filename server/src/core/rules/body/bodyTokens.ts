import * as l10n from '@vscode/l10n';
import { bodyTokens as countBodyTokens } from '../../skill/cost';
import { sentences } from '../../text/sentences';
import { figure } from '../../text/wording';
import { offsetPastTokens } from '../../tokens/count';
import type { Rule } from '../rule';
import { adviceOnSize, extractionFixes } from './oversize';

export const bodyTokens: Rule = {
  id: 'body-tokens',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      'The format advises a body of at most 5,000 tokens, and Claude Code keeps no more of a skill after compaction. Tokens are counted with o200k_base.',
    ),
  flags: { body: 'Check every invoice twice. '.repeat(1100) },
  passes: { body: 'Check every invoice twice. '.repeat(900) },
  *check({ skill, settings }) {
    const { file, body, bodyStart } = skill.main;
    const limit = settings.limits.bodyTokens;
    const offset = offsetPastTokens(body, limit);
    if (offset === undefined) return;
    yield {
      span: file.lines.spanOfLineAt(bodyStart + offset),
      message: sentences(
        l10n.t('The body has about {tokens} tokens and passes the limit of {limit} here.', {
          tokens: figure(countBodyTokens(skill.main)),
          limit: figure(limit),
        }),
        adviceOnSize(skill, 'tokens'),
      ),
      fixes: () => extractionFixes(skill, 'tokens'),
    };
  },
};
