import { describe, expect, test } from 'vitest';
import { configFindings } from '../../../server/src/core/lint/lint';
import { RULES } from '../../../server/src/core/rules';
import { demo } from '../../support/project';

function lintExample({ agent, links = {}, ...example }) {
  const skill = demo({ ...example, agents: agent && [agent] });
  for (const [path, target] of Object.entries(links)) {
    skill.fs.apply([
      { kind: 'move', from: `/project/demo/${path}`, to: `/project/demo/${target}` },
      { kind: 'link', path: `/project/demo/${path}`, target },
    ]);
  }
  const config = skill.workspace().configFor('/project/demo');
  return [...skill.findings(), ...(config ? configFindings(config) : [])].map(({ rule }) => rule);
}

describe.each(RULES)('$id', ({ id, flags, passes }) => {
  test('its bad example gives this finding and no other', () => expect(lintExample(flags)).toEqual([id]));
  test('its good example gives none', () => expect(lintExample(passes)).toEqual([]));
});
