import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from './project';

interface LockedPackage {
  version: string;
  license?: string;
  dev?: boolean;
  optional?: boolean;
}

/** Writes the licence of every run-time dependency, direct or not, beside the bundles that hold their code. */
export function writeThirdPartyNotices(): void {
  const lock = JSON.parse(readFileSync(join(projectRoot, 'package-lock.json'), 'utf8')) as {
    packages: Record<string, LockedPackage>;
  };
  const notices = Object.entries(lock.packages)
    .filter(([folder, { dev, optional }]) => folder !== '' && !dev && !optional)
    .map(([folder, locked]) => notice(folder, locked));
  const text = ['Skillwright is built with these packages.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`);
  writeFileSync(join(projectRoot, 'dist/ThirdPartyNotices.txt'), `${text}\n`);
}

function notice(folder: string, { version, license }: LockedPackage): string {
  const name = folder.split('node_modules/').at(-1);
  const texts = readdirSync(join(projectRoot, folder))
    .filter((file) => /^(licen[cs]e|copying|notice|thirdpartynotices)/i.test(file))
    .map((file) => readFileSync(join(projectRoot, folder, file), 'utf8').trim());
  if (texts.length === 0 && !license) throw new Error(`${name} has no licence, so it cannot be shipped.`);
  const body = texts.length > 0 ? texts : [`Licence: ${license}. The package includes no licence text.`];
  return [`${name} ${version}`, ...body].join('\n\n');
}
