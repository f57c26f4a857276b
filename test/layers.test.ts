import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { dirname, join } from 'pathe';
import { expect, test } from 'vitest';

const LAYERS = [
  'text',
  'files',
  'tokens',
  'parse',
  'agents',
  'skill',
  'config',
  'changes',
  'rules',
  'lint',
  'assist',
  'project',
  'installed',
  'authoring',
];

function importsUnder(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.ts'),
  );
  return files
    .map((file) => join(folder, file))
    .flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/(?:from |import\(|require\()'([^']+)'/g)].map(([, name]) => ({
        file,
        name: name.startsWith('.') ? join(dirname(file), name) : name,
      })),
    );
}

const layerOf = (path) => LAYERS.indexOf(/^server\/src\/core\/(\w+)/.exec(path)?.[1]);

test('a folder of core imports only those before it, and nothing else of the server', () => {
  const upward = importsUnder('server/src/core').filter(
    ({ file, name }) => name.startsWith('server/') && !(layerOf(name) >= 0 && layerOf(name) <= layerOf(file)),
  );
  expect(upward).toEqual([]);
});

test('core imports neither the editor nor the connection', () => {
  expect(importsUnder('server/src/core').filter(({ name }) => name.startsWith('vscode'))).toEqual([]);
});

const FOR_BROWSER = {
  platform: 'browser',
  format: 'esm',
  outdir: 'unwritten',
  write: false,
  logLevel: 'silent',
};
const NODE_GLOBALS = ['Buffer', 'process', 'global', '__dirname', '__filename', 'setImmediate'];

test('core bundles for a browser, with the packages that it imports', async () => {
  const bundle = build({
    ...FOR_BROWSER,
    entryPoints: ['server/src/core/**/*.ts'],
    bundle: true,
    splitting: true,
  });
  await expect(bundle).resolves.toMatchObject({ errors: [] });
});

test("core uses none of Node's globals", async () => {
  // Only a name that is not declared is replaced, and never one in a string or a comment.
  const define = Object.fromEntries(
    NODE_GLOBALS.flatMap((name) => [name, `globalThis.${name}`]).map((name) => [name, 'NODE_GLOBAL']),
  );
  const { outputFiles } = await build({ ...FOR_BROWSER, entryPoints: ['server/src/core/**/*.ts'], define });
  expect(outputFiles.length).toBeGreaterThan(100);
  expect(outputFiles.filter(({ text }) => text.includes('NODE_GLOBAL')).map(({ path }) => path)).toEqual([]);
});

test('the client knows the server only through its protocol', () => {
  expect(
    importsUnder('client/src').filter(
      ({ name }) => name.startsWith('server/') && name !== 'server/src/protocol',
    ),
  ).toEqual([]);
});
