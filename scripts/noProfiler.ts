/** Stands in for secretlint's profiler, which is always on, keeps every mark and searches them all at each new one. */
export const secretLintProfiler = { mark(): void {} };
