import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generate, GENERATED_FILES } from '../scripts/docs/generatedFiles';

test.each(Object.keys(GENERATED_FILES))('%s is what `npm run generate` writes', async (path) => {
  expect(readFileSync(path, 'utf8')).toBe(await generate(path));
});
