/** Remembers the last few results, so that agents reading the same text share one parse. */
export function memoized<T extends object>(
  compute: (source: string) => T,
  capacity = 32,
): (source: string) => T {
  const results = new Map<string, T>();
  return (source) => {
    const known = results.get(source);
    if (known) return known;
    const result = compute(source);
    if (results.size >= capacity) results.clear();
    results.set(source, result);
    return result;
  };
}
