import { describe, expect, test } from 'vitest';
import { listingEntry } from '../../../server/src/core/agents/listing';
import { collapseWhitespace } from '../../../server/src/core/text/wording';
import { profileOf } from '../../../server/src/core/agents/profiles';
import type { AgentId } from '../../../server/src/core/agents/types';
import combinations from '../../cases/agent-combinations.json';
import cases from '../../cases/agents.json';
import { read, skillOnDisk } from './support';

interface Case {
  case: string;
  folder: string;
  files: Record<string, string | undefined>;
  agents: Record<string, { status: string; name?: string; description?: string; entry?: string }>;
  disagrees?: string[];
}

/** The agents whose recorded outcome differs from ours, with both. */
function disagreements({ folder, files, agents }: Case): Record<string, unknown> {
  const skill = skillOnDisk(files, folder);
  const found: Record<string, unknown> = {};
  for (const [id, outcome] of Object.entries(agents)) {
    const reading = read(id as AgentId, skill);
    const ours = { ...reading, entry: listingEntry(profileOf(id as AgentId), reading, skill) };
    const recorded = {
      ...outcome,
      description: outcome.description && collapseWhitespace(outcome.description),
    };
    const keys = ['status', 'name', 'description', 'entry'] as const;
    if (keys.some((key) => recorded[key] !== undefined && recorded[key] !== ours[key]))
      found[id] = { recorded, ours };
  }
  return found;
}

describe('single faults', () => {
  test('there are 320 outcomes', () =>
    expect(cases.flatMap(({ agents }) => Object.keys(agents))).toHaveLength(320));
  test.each<Case>(cases)('$case', (recorded) => expect(disagreements(recorded)).toEqual({}));
});

describe('combinations', () => {
  test('were recorded with the versions in the profiles', () => {
    for (const [id, version] of Object.entries(combinations.versions)) {
      expect(profileOf(id as AgentId).checked.version).toBe(version);
    }
  });

  test.each<Case>(combinations.cases)('$case', (recorded) => {
    const known = (recorded.disagrees ?? []).map((id) => [id, expect.anything()]);
    expect(disagreements(recorded)).toEqual(Object.fromEntries(known));
  });
});

describe('VS Code', () => {
  const UNLISTED = [
    'bom',
    'blank-first',
    'comment-first',
    'no-frontmatter',
    'bracket-start',
    'desc-list',
    'desc-empty',
    'desc-missing',
    'no-model',
    'no-model-string',
    'no-model-broken',
  ];
  const DESCRIPTIONS: Record<string, string> = {
    'colon-wrapped': 'First line',
    'quote-start': 'Quoted',
    'inner-quote': 'Say',
    'dup-key': 'First.',
    unclosed: 'Never closed.',
    'name-missing': 'No name.',
  };

  test.each<Case>(cases)('$case', ({ case: name, folder, files, agents }) => {
    const reading = read('vscode', skillOnDisk(files, folder));
    const status = name === 'lower-file' ? 'rejected' : UNLISTED.includes(name) ? 'unlisted' : 'listed';
    // Elsewhere it takes the intended text, which Gemini CLI was recorded as taking too.
    const description = DESCRIPTIONS[name] ?? agents['gemini-cli']?.description;
    expect(reading).toMatchObject(status === 'listed' ? { status, description, name: folder } : { status });
  });
});
