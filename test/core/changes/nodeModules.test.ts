import { builtinModules } from 'node:module';
import { expect, test } from 'vitest';
import { isNodeModule } from '../../../server/src/core/changes/scripts/javascript';

test('knows every public module of this Node', () => {
  expect(builtinModules.filter((name) => !name.startsWith('_') && !isNodeModule(name))).toEqual([]);
});

test('takes no package or file for one', () => {
  expect(['test', 'sqlite', 'fs-extra', 'fs/extra', './fs', ''].filter(isNodeModule)).toEqual([]);
});
