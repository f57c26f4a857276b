import { Files, finish } from '../../server/src/core/files/files';
import { Scanner } from '../../server/src/core/project/scan';
import { Workspace } from '../../server/src/core/project/workspace';

export const skillsUnder = (fs, folder) => finish(new Scanner(new Files(fs), folder).scan()).roots;

export const workspaceOn = (fs, reads) =>
  new Workspace(new Files(fs, reads), { home: '/home/me', env: {}, platform: 'linux' });
