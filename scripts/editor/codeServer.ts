import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { findOnPath } from './findOnPath';
import type { Profile } from './profile';

export interface CodeServer {
  program: string;
  leadingArguments: string[];
}

export interface RunningCodeServer {
  url: URL;
  stop(): Promise<void>;
}

const quietArguments = [
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-getting-started-override',
  '--disable-proxy',
];

/** The code-server installed under SKILLWRIGHT_CODE_SERVER, or else the one on PATH. */
export function findCodeServer(): CodeServer | undefined {
  const prefix = process.env.SKILLWRIGHT_CODE_SERVER;
  const program = prefix ? resolve(prefix, 'bin/code-server') : findOnPath('code-server');
  if (!program) return undefined;
  if (!existsSync(program)) throw new Error(`SKILLWRIGHT_CODE_SERVER is set, but ${program} does not exist.`);
  // conda's launcher takes any node from PATH and splits arguments on spaces, so go around it.
  const condaEntry = join(dirname(program), '../share/code-server/out/node/entry.js');
  return existsSync(condaEntry)
    ? { program: join(dirname(program), 'node'), leadingArguments: [condaEntry] }
    : { program, leadingArguments: [] };
}

export function installVsix(
  { program, leadingArguments }: CodeServer,
  profile: Profile,
  vsix: string,
  env: NodeJS.ProcessEnv,
): void {
  const args = [...leadingArguments, ...profile.folderArguments, '--install-extension', resolve(vsix)];
  execFileSync(program, args, { env: serverEnvironment(env), encoding: 'utf8', stdio: 'pipe' });
}

/** Starts it on a free loopback port. It asks for its password unless `extraArguments` say otherwise. */
export async function startCodeServer(
  { program, leadingArguments }: CodeServer,
  profile: Profile,
  env: NodeJS.ProcessEnv,
  extraArguments: string[] = [],
): Promise<RunningCodeServer> {
  const args = [
    ...leadingArguments,
    ...profile.folderArguments,
    ...profile.trustArguments,
    ...quietArguments,
    ...extraArguments,
    '--bind-addr=127.0.0.1:0',
  ];
  // A process group of its own, so that the extension host and the language server end with it.
  const child = spawn(program, args, { env: serverEnvironment(env), detached: true });
  const exited = once(child, 'exit');
  const endGroup = (): void => {
    if (child.pid && child.exitCode === null && child.signalCode === null)
      process.kill(-child.pid, 'SIGKILL');
  };
  process.once('exit', endGroup);

  const url = await new Promise<URL>((resolveUrl, reject) => {
    let output = '';
    const read = (chunk: Buffer): void => {
      output += chunk.toString();
      const address = /listening on (https?:\/\/\S+)\s/.exec(output)?.[1];
      if (address) resolveUrl(new URL(address));
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => reject(new Error(`code-server ended before it listened:\n${output}`)), reject);
  });
  url.searchParams.set('folder', profile.workspace);
  return {
    url,
    async stop() {
      process.off('exit', endGroup);
      endGroup();
      await exited;
    },
  };
}

function serverEnvironment(overrides: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  // With no PORT, --bind-addr decides; with no IPC hook, it does not hand over to a running editor.
  return {
    ...process.env,
    PORT: undefined,
    VSCODE_IPC_HOOK_CLI: undefined,
    ...overrides,
    EXTENSIONS_GALLERY: '{}',
  };
}
