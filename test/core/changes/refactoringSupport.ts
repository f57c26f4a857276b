import { excerptAt } from '../../../server/src/core/changes/excerpt';
import { extractSection } from '../../../server/src/core/changes/extractSection';

/** The span of a text's first occurrence, or from there through `last`. */
export function spanOf(document, first, last) {
  const { text } = document.file;
  const start = text.indexOf(first);
  if (start < 0) throw new Error(`"${first}" is not in ${document.path}`);
  return { start, end: last ? text.indexOf(last, start) + last.length : start };
}

export function extractionAt(skill, first, last) {
  const excerpt = excerptAt(skill.main, spanOf(skill.main, first, last));
  return excerpt && extractSection(skill, excerpt, (path) => path);
}

/** Every mention of something real, in order, as `document > target`. */
export function edgesOf(skill, moved = (path) => path) {
  const edges = skill.allDocuments.flatMap(({ path, mentions }) =>
    mentions
      .filter(({ state }) => state !== 'missing')
      .map(({ state, target }, index) => `${moved(path)} ${index} > ${state} ${moved(target)}`),
  );
  return edges.sort((a, b) => a.localeCompare(b));
}

/** The change as it is once the user has ticked every possible edit. */
export function withAllTicked(change) {
  return change.map((each) =>
    each.kind === 'edit' ? { ...each, edits: [...each.edits, ...(each.possibleEdits ?? [])] } : each,
  );
}
