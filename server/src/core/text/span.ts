/** A stretch of text in UTF-16 offsets; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function spanAt(start: number, length = 0): Span {
  return { start, end: start + length };
}

/** Whether a cursor at `offset` is in the span or at either edge. */
export function touches(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

/** The index of the last of the sorted items that starts at or before `offset`, or -1. */
export function lastStartingBy<T>(
  sorted: readonly T[],
  offset: number,
  startOf: (item: T) => number,
): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (startOf(sorted[middle]!) <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The one of the sorted, disjoint items that holds the character at `offset`. */
export function itemAt<T extends { readonly span: Span }>(
  sorted: readonly T[],
  offset: number,
): T | undefined {
  const item = sorted[lastStartingBy(sorted, offset, ({ span }) => span.start)];
  return item && offset < item.span.end ? item : undefined;
}
