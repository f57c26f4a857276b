import { countTokens } from './count';

const MAX_REMEMBERED_LENGTH = 2_000_000;

const counts = new Map<string, number>();
let rememberedLength = 0;

function countPart(part: string): number {
  let count = counts.get(part);
  if (count !== undefined) return count;
  rememberedLength += part.length;
  if (rememberedLength > MAX_REMEMBERED_LENGTH) {
    counts.clear();
    rememberedLength = part.length;
  }
  // A copy: the slice itself would keep its whole version of the file alive.
  counts.set(structuredClone(part), (count = countTokens(part)));
  return count;
}

/** The same as `countTokens`, for a text that is being edited: only the parts that have changed are counted again. */
export function countByParts(text: string): number {
  let total = 0;
  for (let start = 0, end = 0; start < text.length; start = end) {
    // No token spans a line break and a `#`.
    end = text.indexOf('\n#', start) + 1 || text.length;
    total += countPart(text.slice(start, end));
  }
  return total;
}
