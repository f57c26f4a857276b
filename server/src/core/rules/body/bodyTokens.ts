import { bodyTokens as countBodyTokens } from '../../skill/cost';
import { figure } from '../../text/wording';
import { offsetPastTokens } from '../../tokens/count';
import type { Rule } from '../rule';
import { adviceOnSize, extractionFixes } from './oversize';

export const bodyTokens: Rule = {
  id: 'body-tokens',
  severity: 'warning',
  why: 'The format advises a body of at most 5,000 tokens, and Claude Code keeps no more of a skill after compaction. Tokens are counted with o200k_base.',
  flags: { body: 'Check every invoice twice. '.repeat(1100) },
  passes: { body: 'Check every invoice twice. '.repeat(900) },
  *check({ skill, settings }) {
    const { file, body, bodyStart } = skill.main;
    const limit = settings.limits.bodyTokens;
    const offset = offsetPastTokens(body, limit);
    if (offset === undefined) return;
    yield {
      span: file.lines.spanOfLineAt(bodyStart + offset),
      message: `The body has about ${figure(countBodyTokens(skill.main))} tokens and passes the limit of ${figure(limit)} here. ${adviceOnSize(skill, 'tokens')}`,
      fixes: () => extractionFixes(skill, 'tokens'),
    };
  },
};
