import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { projectRoot } from './project';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly dependencies?: Readonly<Record<string, string>>;
}

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The licence of every package that one of these source files belongs to. */
export function thirdPartyNotices(sources: readonly string[]): string {
  const bundled = sources.flatMap((source) => PACKAGE_FOLDER.exec(source)?.[0] ?? []);
  const folders = new Set(bundled.map((folder) => join(projectRoot, folder)));
  // A package may come with its dependencies built in, where the bundler does not see them.
  for (const folder of folders) {
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {}))
      folders.add(resolveFrom(folder, name));
  }
  const notices = [...folders].sort().map(notice);
  return `${['Skillwright is built with these packages.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

function resolveFrom(folder: string, name: string): string {
  const candidate = join(folder, 'node_modules', name);
  if (existsSync(candidate)) return candidate;
  if (dirname(folder) === folder) throw new Error(`${name} is not installed.`);
  return resolveFrom(dirname(folder), name);
}

function notice(folder: string): string {
  const { name, version, license } = manifestOf(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice|thirdpartynotices)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0 && !license) throw new Error(`${name} has no licence, so it cannot be shipped.`);
  const body = texts.length > 0 ? texts : [`Licence: ${license}. The package includes no licence text.`];
  return [`${name} ${version}`, ...body].join('\n\n');
}
