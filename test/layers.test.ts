import { readdirSync, readFileSync } from 'node:fs';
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

test('core touches neither the editor, the connection, the disk nor other programs', () => {
  expect(
    importsUnder('server/src/core').filter(({ name }) =>
      /^(?:vscode|node:(?:fs|os|child_process|net|http|vm))/.test(name),
    ),
  ).toEqual([]);
});

test('the client knows the server only through its protocol', () => {
  expect(
    importsUnder('client/src').filter(
      ({ name }) => name.startsWith('server/') && name !== 'server/src/protocol',
    ),
  ).toEqual([]);
});
