import { createHash } from 'node:crypto';
import { chmodSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { build, type BuildOptions } from 'esbuild';
import { sync as writeAtomically } from 'write-file-atomic';
import { loadTable } from '../server/src/core/tokens/freshTable';
import { thirdPartyNotices } from './editor/notices';

const { values } = parseArgs({ options: { debug: { type: 'boolean', default: false } } });

const SHARED: BuildOptions = {
  outdir: 'dist',
  bundle: true,
  minify: !values.debug,
  sourcemap: values.debug,
  logLevel: 'warning',
  write: false,
  metafile: true,
};

const PROGRAMS: BuildOptions = {
  ...SHARED,
  entryPoints: {
    extension: 'client/src/extension.ts',
    languageClient: 'client/src/connection/languageClient.ts',
    'server.main': 'server/src/lsp/main.ts',
    'cli.main': 'server/src/cli/main.ts',
    secretScanner: 'server/src/node/secretScanner.ts',
  },
  platform: 'node',
  target: 'node20',
  conditions: ['bundle'],
  // The UMD builds of some packages hide their imports from a bundler.
  mainFields: ['module', 'main'],
  // The language client is a bundle of its own, so that opening a README does not load it.
  // So is the secret scanner, which only packing and copying need.
  external: ['vscode', './languageClient', './secretScanner'],
  alias: { '@secretlint/profiler': './scripts/noProfiler.ts' },
  supported: { 'dynamic-import': false },
};

const PAGES: BuildOptions = {
  ...SHARED,
  entryPoints: ['client/src/**/*.page.ts'],
  entryNames: '[name]',
  target: 'es2022',
};

/** Shipped as a data file, so no bundle names it. */
const TOKEN_TABLE_SOURCE = 'node_modules/js-tiktoken/ranks/o200k_base';

async function buildAll(): Promise<void> {
  const results = await Promise.all([build(PROGRAMS), build(PAGES)]);
  const bundles = results.flatMap(({ outputFiles = [] }) => outputFiles);
  const id = createHash('sha256')
    .update(bundles.map(({ hash }) => hash).join())
    .digest('hex')
    .slice(0, 16);
  const launchers = await build({
    ...PROGRAMS,
    entryPoints: { server: 'server/src/lsp/bin.ts', cli: 'server/src/cli/bin.ts' },
    define: { BUILD_ID: JSON.stringify(id) },
  });
  mkdirSync('dist', { recursive: true });
  for (const name of readdirSync('dist'))
    if (name.endsWith('.cache')) rmSync(`dist/${name}`, { force: true });
  // Atomic, so that an editor or a test that is using the last build never sees half a file.
  for (const { path, text } of [...bundles, ...(launchers.outputFiles ?? [])]) writeAtomically(path, text);
  writeAtomically('dist/o200k_base.bin', Buffer.from(loadTable()));
  chmodSync('dist/cli.js', 0o755);
  const sources = [...results, launchers].flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  writeAtomically('dist/ThirdPartyNotices.txt', thirdPartyNotices([...sources, TOKEN_TABLE_SOURCE]));
}

void buildAll();
