export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of each measure. They take turns, so that a busy machine slows them alike. */
export async function medians(rounds, measures) {
  const samples = measures.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, measure] of measures.entries()) samples[index].push(await measure());
  return samples.map((each) => percentile(each, 0.5));
}

export function milliseconds(time) {
  return `${time.toFixed(time < 20 ? 1 : 0)} ms`;
}

export function report(label, figure) {
  console.log(`${label.padEnd(64)} ${figure}`);
}

export function reportRatio(label, time, baselineName, baseline) {
  report(
    label,
    `${(time / baseline).toFixed(2)}× ${baselineName} (${milliseconds(time)} / ${milliseconds(baseline)})`,
  );
}
