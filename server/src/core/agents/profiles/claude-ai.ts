import * as l10n from '@vscode/l10n';
import type { Profile } from '../profileTypes';
import { UNKNOWN_BODY, UNKNOWN_DISCOVERY } from './common';

export const claudeAi: Profile = {
  id: 'claude-ai',
  label: 'claude.ai',
  checked: {
    version: 'unknown',
    date: '2027-01-02',
    evidence: 'docs',
    source:
      'the upload rules of 2026-08-22, and `quick_validate.py` of anthropics/skills at 9d2f1ae; no upload was tried',
  },
  fields: ['name', 'description'],
  identity: 'name',
  parser: {
    summary:
      "The service's parser is unknown. Skillwright follows the validator that Anthropic's packaging script runs.",
    fence: { allowsByteOrderMark: false, open: /^---\r?\n/, close: /\n---/g },
    syntax: {
      scalars: 'yaml-1.1',
      uniqueKeys: false,
      mergeKeys: true,
      unknownTags: false,
      family: 'lenient',
    },
    onFailure: 'rejects',
  },
  types: { name: ['string'], description: ['string'], compatibility: ['string', 'blank', 'null'] },
  name: {
    required: true,
    allowed: {
      pattern: /^(?!-|.*--|.*-$)[a-z\d-]+$/,
      explain: () => l10n.t('The name must be lower-case letters and digits, joined by single hyphens.'),
    },
  },
  description: {
    whenMissing: 'rejects',
    emptyIsMissing: true,
    whitespace: 'trimmed',
    allowed: { pattern: /^[^<>]*$/, explain: () => l10n.t('The description must not hold < or >.') },
  },
  limits: {
    name: { max: 64, unit: 'code points', over: 'rejects' },
    description: { max: 1024, unit: 'code points', over: 'rejects' },
    compatibility: { max: 500, unit: 'code points', over: 'rejects' },
  },
  listing: 'unknown',
  budget: 'unknown',
  counter: 'claude',
  body: UNKNOWN_BODY,
  upload: {
    allowedKeys: ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'],
    reservedWords: ['anthropic', 'claude'],
    // By users' reports; the documentation gives no figure.
    maxFiles: 200,
    maxBytes: 30_000_000,
    singleSkillFile: true,
  },
  discovery: UNKNOWN_DISCOVERY,
};
