import { setTimeout as pause } from 'node:timers/promises';
import { inspect } from 'node:util';

type Falsy = false | 0 | '' | null | undefined;

const defaultTimeoutMs = 30_000;

/** Repeats `assertion` until it stops throwing. On timeout its last failure, diff included, is the test's. */
export async function eventually<T>(
  assertion: () => T | PromiseLike<T>,
  timeoutMs = defaultTimeoutMs,
): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(50);
    }
  }
}

/** Polls until `probe` gives something truthy, and returns that. */
export function until<T>(
  what: string,
  probe: () => T | Falsy | PromiseLike<T | Falsy>,
  timeoutMs = defaultTimeoutMs,
): Promise<T> {
  return eventually(async () => {
    const value = await probe();
    if (!value) throw new Error(`Timed out waiting for ${what}; last saw ${inspect(value)}.`);
    return value;
  }, timeoutMs);
}
