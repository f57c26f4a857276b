import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Reads the table that the build stored beside the bundles. */
export function loadTable(): Uint8Array {
  return readFileSync(join(__dirname, 'o200k_base.bin'));
}
