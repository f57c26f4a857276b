import { writeFileSync } from 'node:fs';
import { generate, GENERATED_FILES } from './docs/generatedFiles';

async function writeAll(): Promise<void> {
  for (const path of Object.keys(GENERATED_FILES)) writeFileSync(path, await generate(path));
}

void writeAll();
