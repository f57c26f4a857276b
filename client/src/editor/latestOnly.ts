const PAUSE_MS = 100;

/**
 * Wraps a refresh so that calls never overlap or pile up: the first runs at once, and all that arrive meanwhile
 * become one more run. A failed refresh, as when the server restarts, is made good by the next.
 */
export function latestOnly(refresh: () => Promise<unknown>): () => void {
  let isWanted = false;
  let isBusy = false;
  const drain = async (): Promise<void> => {
    isBusy = true;
    while (isWanted) {
      isWanted = false;
      await refresh().catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    isBusy = false;
  };
  return () => {
    isWanted = true;
    if (!isBusy) void drain();
  };
}
