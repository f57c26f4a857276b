import { join } from 'node:path';
import { vi } from 'vitest';
import { InstalledRequest } from '../../server/src/protocol';
import { scratch } from '../support/disk';
import { startServer } from '../support/languageServer';

export const HOSTILE =
  '[x](command:evil) $(zap) <img src=x onerror=alert(1)> https://example.com me@example.com';

/** The real server on these files, of which those under `home/` are the user's and those under `work/` the project's. */
export async function serverOn(files) {
  const root = scratch({ 'work/README.md': '', 'home/.profile': '', ...files });
  const folder = join(root, 'work');
  const server = await startServer(folder, { env: { HOME: join(root, 'home') } });
  const request = (type, params) => server.connection.sendRequest(type.method, params);
  const overview = () =>
    vi.waitUntil(async () => {
      const answer = await request(InstalledRequest, { extraFolders: [] });
      return (
        answer.isComplete &&
        answer.skills.every(({ tokens, copies }) => tokens.body !== undefined && copies !== 'pending') &&
        answer
      );
    }, 20_000);
  return { ...server, folder, request, overview };
}
