// Opens examples/ with the extension in a scratch profile, in whichever editor this machine has.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { findCodeServer, installVsix, startCodeServer, type CodeServer } from './editor/codeServer';
import { findOnPath } from './editor/findOnPath';
import { createProfile, type Profile } from './editor/profile';
import { projectRoot } from './editor/project';
import { packageExtension } from './editor/vsix';

const createExamplesProfile = (): Profile => createProfile({ workspace: join(projectRoot, 'examples') });

function findDesktop(): string | undefined {
  const { DISPLAY, WAYLAND_DISPLAY, SKILLWRIGHT_CODE_SERVER } = process.env;
  const hasScreen = process.platform !== 'linux' || DISPLAY || WAYLAND_DISPLAY;
  return hasScreen && !SKILLWRIGHT_CODE_SERVER ? findOnPath('code', 'code-insiders', 'codium') : undefined;
}

function openDesktop(program: string): void {
  // The launcher returns while the window is open, so the profile is left for the system to clear.
  const profile = createExamplesProfile();
  const command = [
    program,
    ...profile.folderArguments,
    ...profile.trustArguments,
    `--extensionDevelopmentPath=${projectRoot}`,
    profile.workspace,
  ];
  console.log(`Opening examples/ in ${program}, with a scratch profile in ${profile.root}.`);
  // On Windows the launcher is a .cmd file, which only a shell can run.
  const { status } =
    process.platform === 'win32'
      ? spawnSync(command.map((word) => `"${word}"`).join(' '), { shell: true, stdio: 'inherit' })
      : spawnSync(program, command.slice(1), { stdio: 'inherit' });
  process.exitCode = status ?? 1;
}

async function serve(codeServer: CodeServer, vsix: string): Promise<void> {
  const profile = createExamplesProfile();
  const interrupted = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  try {
    installVsix(codeServer, profile, vsix, {});
    const server = await startCodeServer(codeServer, profile, {}, ['--auth=password']);
    console.log(`\nOpen ${server.url.href}`);
    console.log('The password is that of your code-server, by default in ~/.config/code-server/config.yaml.');
    console.log('Press Ctrl+C to stop.');
    await interrupted;
    await server.stop();
  } finally {
    profile.remove();
  }
}

function showFindings(vsix: string): void {
  console.log('\nNo VS Code or code-server found. This is what the editor would show:\n');
  console.log('$ node dist/cli.js check examples');
  const { status } = spawnSync(process.execPath, ['dist/cli.js', 'check', 'examples'], {
    cwd: projectRoot,
    stdio: 'inherit',
  });
  console.log(`\nThe extension is ${vsix}\nInstall it with "Extensions: Install from VSIX…" in VS Code.`);
  // Status 1 means findings, which one example has on purpose.
  if (status !== 0 && status !== 1) process.exitCode = 1;
}

async function main(): Promise<void> {
  const desktop = findDesktop();
  const codeServer = findCodeServer();
  const vsix = await packageExtension();
  if (desktop) openDesktop(desktop);
  else if (codeServer) await serve(codeServer, vsix);
  else showFindings(vsix);
}

void main();
