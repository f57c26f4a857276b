import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { downloadAndUnzipVSCode, runVSCodeCommand } from '@vscode/test-electron';
import { isolatedEnvironment, type Profile } from './profile';
import type { SessionOptions } from './session';

export async function runInDesktop(profile: Profile, options: SessionOptions): Promise<void> {
  const executable = await downloadAndUnzipVSCode();
  if (options.vsix) {
    await runVSCodeCommand([...profile.folderArguments, '--install-extension', resolve(options.vsix)]);
  }
  // The arguments of test-electron's runTests, which cannot be used as it always turns workspace trust off.
  const args = [
    profile.workspace,
    ...profile.folderArguments,
    ...profile.trustArguments,
    '--no-sandbox',
    '--disable-gpu-sandbox',
    '--disable-updates',
    '--skip-welcome',
    '--skip-release-notes',
    // A scratch HOME has no keychain, and macOS would ask for one.
    '--use-inmemory-secretstorage',
    `--extensionDevelopmentPath=${options.developmentPath}`,
    `--extensionTestsPath=${options.testsPath}`,
  ];
  const env = { ...process.env, ...isolatedEnvironment(profile) };
  const { error } = spawnSync(executable, args, { env, stdio: 'inherit' });
  if (error) throw error;
}
