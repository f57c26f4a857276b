import * as l10n from '@vscode/l10n';
import { sentences } from '../../text/sentences';
import type { Rule } from '../rule';

export const invalidConfig: Rule<'config'> = {
  id: 'invalid-config',
  subject: 'config',
  severity: 'error',
  why: () =>
    l10n.t(
      'A skillwright.json with a mistake in it decides nothing: the default settings apply, and --fix leaves its skills alone.',
    ),
  flags: { files: { '../skillwright.json': '{ "rules": { "body-line": "off" } }' } },
  passes: { files: { '../skillwright.json': '{ "rules": { "body-lines": "off" } }' } },
  check: ({ problems }) =>
    problems.map(({ span, message }) => ({
      span,
      message: sentences(message, l10n.t('Until it is mended, the default settings apply.')),
    })),
};
