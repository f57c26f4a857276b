import * as l10n from '@vscode/l10n';
import { textFix, type Fix } from '../../changes/change';
import { listedInEnglish } from '../../changes/extraction';
import { linkDestination } from '../../changes/respell';
import { isHousekeeping, isMarkdown, isSample } from '../../skill/fileKinds';
import type { Skill } from '../../skill/skill';
import { insertAt } from '../../text/edit';
import { sentences, withFullStop } from '../../text/sentences';
import { listed, quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { byCause } from './checkedMentions';

const files = {
  'references/tone.md': 'For lists, see [lists](lists.md).',
  'references/lists.md': 'Keep them short.',
};
const FILES_NAMED = 3;

function linkTitle(paths: readonly string[]): string {
  return paths.length > 1 ? l10n.t('Link them from SKILL.md') : l10n.t('Link it from SKILL.md');
}

/** Adds the links after the block that names the chain's first document. */
function linkFix(skill: Skill, offset: number, paths: readonly string[]): Fix {
  const { file, markdown } = skill.main;
  const block = markdown.blocks.find(({ end }) => offset < end) ?? { start: 0, end: file.text.length };
  const end = block.start + file.slice(block).trimEnd().length;
  const links = paths.map((path) => `[${path.replace(/[[\]\\]/g, '\\$&')}](${linkDestination(path)})`);
  return textFix(linkTitle(paths), false, file, insertAt(end, `\n\nSee also ${listedInEnglish(links)}.`));
}

export const referenceChain: Rule = {
  id: 'reference-chain',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      'Agents often read only part of a document that they reach through another. Cross-links among files that SKILL.md names, or covers by a folder or pattern, are fine.',
    ),
  flags: { body: 'Read `references/tone.md`.', files },
  passes: { body: 'Read `references/tone.md`, and for lists `references/lists.md`.', files },
  *check({ skill }) {
    const { graph, main } = skill;
    const isReference = (path: string): boolean =>
      isMarkdown(path) && !isSample(path) && !isHousekeeping(path);
    const chained = graph.documents.flatMap(({ path }) => {
      const mention = graph.firstMentionOf(path);
      return mention &&
        mention.document !== main &&
        mention.state === 'file' &&
        isReference(path) &&
        isReference(mention.document.path)
        ? [mention]
        : [];
    });
    // All that lies behind one mention in SKILL.md is one finding there. The documents come nearest first.
    const origins = new Map<string, string>();
    for (const { path } of graph.documents.slice(1)) {
      const { document, span } = graph.firstMentionOf(path)!;
      origins.set(path, origins.get(document.path) ?? String(span.start));
    }
    for (const group of byCause(chained, ({ target }) => origins.get(target)!)) {
      const paths = group.map(({ target }) => target);
      const farthest = paths.at(-1)!;
      const route = graph.routeTo(farthest);
      const steps = [main.path, ...route.slice(1).map(({ document }) => document.path), farthest];
      const names = [
        ...paths.slice(0, FILES_NAMED).map((path) => quoted(path)),
        ...(paths.length > FILES_NAMED
          ? [l10n.t('{count} more', { count: paths.length - FILES_NAMED })]
          : []),
      ];
      const shownSteps = steps.length > 6 ? [...steps.slice(0, 3), '…', ...steps.slice(-2)] : steps;
      yield {
        span: route[0]!.span,
        message: sentences(
          l10n.t(
            '{paths} can be reached only through another reference ({route}), and agents may not read that far.',
            { paths: listed(names), route: shownSteps.join(' → ') },
          ),
          withFullStop(linkTitle(paths)),
        ),
        fixes: () => [linkFix(skill, route[0]!.span.start, paths)],
      };
    }
  },
};
