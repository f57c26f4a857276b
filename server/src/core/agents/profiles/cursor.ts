import * as l10n from '@vscode/l10n';
import type { Profile } from '../profileTypes';
import { UNKNOWN_BODY, UNKNOWN_DISCOVERY } from './common';

const ROOTS = ['.cursor/skills', '.agents/skills', '.claude/skills', '.codex/skills'];

export const cursor: Profile = {
  id: 'cursor',
  label: 'Cursor',
  checked: {
    version: 'unknown',
    date: '2027-01-02',
    evidence: 'docs',
    source: 'an undated copy of cursor.com/docs/skills',
  },
  fields: ['name', 'description', 'paths', 'globs', 'disable-model-invocation', 'icon', 'color'],
  identity: 'folder',
  documentedOnly: true,
  parser: {
    summary:
      'Unknown. A valid skill that meets its documented rules counts as listed, and any other as unknown.',
    fence: { allowsByteOrderMark: false, open: /^---\r?\n/, close: /\n---(?:\r?\n|$)/g },
    syntax: { scalars: 'core', uniqueKeys: true, mergeKeys: false, unknownTags: false, family: 'standard' },
    onFailure: 'rejects',
  },
  types: {
    name: ['string'],
    description: ['string'],
    paths: ['string', 'strings'],
    globs: ['string', 'strings'],
    metadata: ['map'],
    'disable-model-invocation': ['boolean'],
  },
  name: {
    required: true,
    mustMatchFolder: true,
    allowed: {
      pattern: /^[a-z\d-]+$/,
      explain: () => l10n.t('The name must hold only lower-case letters, digits and hyphens.'),
    },
  },
  description: { whenMissing: 'rejects', emptyIsMissing: true, whitespace: 'trimmed' },
  limits: {},
  pathKeys: ['paths', 'globs'],
  listing: 'unknown',
  budget: 'unknown',
  body: UNKNOWN_BODY,
  discovery: {
    ...UNKNOWN_DISCOVERY,
    projectRoots: ROOTS,
    personalRoots: ROOTS.map((path) => ({ path })),
    rootsBelow: true,
    depth: Infinity,
    nestedSkills: true,
  },
};
