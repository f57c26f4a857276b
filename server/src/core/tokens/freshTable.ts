import vocabulary from 'js-tiktoken/ranks/o200k_base';
import { layOutTable } from './table';

/** Lays the table out from js-tiktoken's vocabulary. The bundles read a stored copy instead: see `imports` in package.json. */
export function loadTable(): Uint8Array {
  return layOutTable(vocabulary);
}
