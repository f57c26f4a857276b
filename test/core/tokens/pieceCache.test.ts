import { expect, test } from 'vitest';
import { PieceCache } from '../../../server/src/core/tokens/pieceCache';

test('long pieces keep their own counts when they share a slot, and after the cache has filled', () => {
  const checksum = (bytes, start, end) => bytes.subarray(start, end).reduce((sum, byte) => sum + byte, 0);
  const cache = new PieceCache(checksum);
  const encoder = new TextEncoder();
  const wrong = Array.from({ length: 150_000 }, (_, index) => index % 60_000).filter((number) => {
    const bytes = encoder.encode(String(number).padStart(40, '-'));
    return cache.countLong(bytes, 0, 40) !== checksum(bytes, 0, 40);
  });
  expect(wrong).toEqual([]);
});
