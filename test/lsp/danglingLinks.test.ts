import { mkdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { itemOf } from '../../client/src/features/installed/skillItems';
import { topNodes } from '../../client/src/features/installed/skillNodes';
import { DestinationsRequest, RemovalRequest, RepointLinkRequest } from '../../server/src/protocol';
import { serverOn } from '../client/support';
import { skills } from '../core/installed/support';
import { skillText } from '../support/skills';

const LINK = '.claude/skills/pdf';

async function withDanglingLink() {
  const server = await serverOn(skills('work/library/pdf'));
  mkdirSync(join(server.folder, '.claude/skills'), { recursive: true });
  symlinkSync('../../old/pdf', join(server.folder, LINK));
  await server.touched({ '.claude': 'created' });
  const [{ children }] = topNodes(await server.overview(), { byAgent: false, filter: '' });
  return { server, node: children[0] };
}

test('a link that leads nowhere has a menu, says its target, and can go to the trash alone', async () => {
  const { server, node } = await withDanglingLink();
  expect(itemOf(node)).toMatchObject({
    contextValue: 'danglingLink',
    tooltip: `${LINK} is a link to ../../old/pdf, which does not exist.`,
  });
  expect(await server.request(RemovalRequest, { uri: node.uri })).toMatchObject([
    { kind: 'dangling-link', path: `${server.folder}/${LINK}`, dependents: [] },
  ]);
});

test('it can be pointed at a folder, but not into a loop, and not once it works', async () => {
  const { server, node } = await withDanglingLink();
  const point = (path) => server.request(RepointLinkRequest, { uri: node.uri, folderUri: server.uri(path) });
  await expect(point('.claude')).rejects.toThrow('does not hold the link itself');
  await expect(point('README.md')).rejects.toThrow('Choose a folder');
  await point('library/pdf');
  await expect.poll(async () => (await server.overview()).troubles, { timeout: 20_000 }).toEqual([]);
  await expect(point('library')).rejects.toThrow('left as it is');
  expect(readlinkSync(join(server.folder, LINK))).toBe('../../library/pdf');
});

test('a destination tells of a skill of the same name in a folder of another', async () => {
  const server = await serverOn({
    ...skills('home/.claude/skills/pdf'),
    'work/.agents/skills/old-pdf/SKILL.md': skillText({ name: 'pdf' }),
  });
  const destinations = await server.request(DestinationsRequest, { uri: server.uri(`../home/${LINK}`) });
  expect(destinations.filter(({ namesake }) => namesake)).toMatchObject([
    { place: '.agents/skills', namesake: 'old-pdf', isTaken: false },
  ]);
});
