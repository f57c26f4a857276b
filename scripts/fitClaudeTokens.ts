// Fits the weights of core/tokens/claude.ts, and judges the fit on skills that it was not fitted on.
// The counts are a JSON list of { file, description, body }: a SKILL.md's path under the folder, whose first
// step names its source, and Claude's tokens for its trimmed description and for all after the closing fence.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Matrix, solve } from 'ml-matrix';
import { findFences } from '../server/src/core/parse/fences';
import { Frontmatter } from '../server/src/core/parse/frontmatter';
import { CLAUDE_WEIGHTS, weigh, type Weights } from '../server/src/core/tokens/claude';
import { countTokens } from '../server/src/core/tokens/count';
import { textCounts, type TextCounts } from '../server/src/core/tokens/textCounts';

const PARTS = ['body', 'description'] as const;
type Part = (typeof PARTS)[number];
type Reference = Record<Part, number> & { readonly file: string };

interface Sample {
  readonly part: Part;
  readonly fold: number;
  readonly source: string;
  readonly counts: TextCounts;
  readonly actual: number;
}

const FOLDS = 5;
const KEYS = Object.keys(CLAUDE_WEIGHTS) as (keyof Weights)[];
/** A description is short, so its error is mostly chance and says less about the weights. */
const IMPORTANCE: Record<Part, number> = { body: 2, description: 1 };

function samplesOf(folder: string, reference: Reference, index: number): Sample[] {
  const text = readFileSync(join(folder, reference.file), 'utf8');
  const texts: Record<Part, string> = {
    body: text.slice(findFences(text)?.bodyStart),
    description: new Frontmatter(text).text('description')?.value.trim() ?? '',
  };
  return PARTS.filter((part) => texts[part] && reference[part] > 0).map((part) => ({
    part,
    fold: index % FOLDS,
    source: reference.file.split('/')[0]!,
    counts: textCounts(texts[part], countTokens(texts[part])),
    actual: reference[part],
  }));
}

/** Least squares of the relative error. */
function fit(samples: readonly Sample[]): Weights {
  const rows = samples.map(({ part, counts, actual }) =>
    KEYS.map((key) => (IMPORTANCE[part] * counts[key]) / actual),
  );
  const solution = solve(
    new Matrix(rows),
    Matrix.columnVector(samples.map(({ part }) => IMPORTANCE[part])),
    true,
  );
  const weights = { ...CLAUDE_WEIGHTS };
  for (const [index, key] of KEYS.entries()) weights[key] = Number(solution.get(index, 0).toFixed(3));
  return weights;
}

/** Estimates each sample by a fit that saw nothing of its group. */
function heldOut(samples: readonly Sample[], group: 'fold' | 'source'): (sample: Sample) => number {
  const groups = new Set(samples.map((sample) => sample[group]));
  const fits = new Map(
    [...groups].map((each) => [each, fit(samples.filter((sample) => sample[group] !== each))]),
  );
  return (sample) => weigh(sample.counts, fits.get(sample[group])!);
}

function isChinese({ counts }: Sample): boolean {
  return counts.han > counts.tokens / 10;
}

function report(title: string, samples: readonly Sample[], estimate: (sample: Sample) => number): void {
  console.log(title);
  for (const part of PARTS) {
    const all = samples.filter((sample) => sample.part === part);
    for (const [label, chosen] of [
      [part, all],
      [`${part}, Chinese`, all.filter(isChinese)],
    ] as const) {
      const errors = chosen
        .map((sample) => Math.abs(estimate(sample) / sample.actual - 1))
        .sort((a, b) => a - b);
      const at = (share: number): string =>
        `${(100 * errors[Math.ceil(share * errors.length) - 1]!).toFixed(1)}%`;
      if (errors.length > 0) console.log(`  ${label} (${errors.length}): median ${at(0.5)}, p95 ${at(0.95)}`);
    }
  }
}

const [countsFile, folder] = process.argv.slice(2);
if (!countsFile || !folder)
  throw new Error('Usage: tsx scripts/fitClaudeTokens.ts <counts.json> <folder of skills>');
const references = JSON.parse(readFileSync(countsFile, 'utf8')) as Reference[];
const samples = references.flatMap((reference, index) => samplesOf(folder, reference, index));

report('o200k_base', samples, ({ counts }) => counts.tokens);
report('The weights in use', samples, ({ counts }) => weigh(counts, CLAUDE_WEIGHTS));
report(`Unseen skills, in ${FOLDS} folds`, samples, heldOut(samples, 'fold'));
report('Unseen sources, one left out at a time', samples, heldOut(samples, 'source'));
console.log('Weights fitted on all:', fit(samples));
