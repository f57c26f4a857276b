import { edit, type Fix } from '../../changes/change';
import { respell } from '../../changes/respell';
import { oncePer } from '../../skill/document';
import { isHousekeeping, isSample } from '../../skill/fileKinds';
import { isLinkText, type Mention } from '../../skill/mentions';
import type { Skill } from '../../skill/skill';
import type { TextEdit } from '../../text/edit';
import { groupBy } from '../../text/groupBy';

/** The mentions that speak to the agent about this skill: not those in templates, samples or a README. */
export const checkedMentions = oncePer((skill: Skill): Mention[] =>
  skill.graph.documents
    .filter(
      (document) => document === skill.main || !(isSample(document.path) || isHousekeeping(document.path)),
    )
    .flatMap(({ mentions }) => mentions.filter((mention) => !isLinkText(mention))),
);

/** Mentions with one cause, such as one missing file, make one group and so one finding. */
export function byCause(
  mentions: Iterable<Mention>,
  causeOf: (mention: Mention) => string,
): [Mention, ...Mention[]][] {
  return [...groupBy(mentions, causeOf).values()];
}

export function alsoElsewhere(group: readonly Mention[]): string {
  return group.length > 1 ? ` (${group.length} mentions)` : '';
}

/** One fix that rewrites a whole group. */
export function rewriteAll(
  title: string,
  isSafe: boolean,
  group: readonly Mention[],
  rewrite: (mention: Mention) => TextEdit,
): Fix {
  const change: Fix['change'] = () =>
    byCause(group, ({ document }) => document.path).map((each) =>
      edit(each[0].document.file, ...each.map(rewrite)),
    );
  return { title, isSafe, change };
}

/** Points a group, and the texts of its links that repeat the path, at another file. */
export function pointAt(skill: Skill, group: readonly Mention[], target: string, isSafe: boolean): Fix {
  const repeatsPath = (text: Mention): boolean =>
    group.some(
      ({ link, document, state, target: old }) =>
        link &&
        document === text.document &&
        link.label.start <= text.span.start &&
        text.span.end <= link.label.end &&
        text.state === state &&
        text.target === old,
    );
  const title = `Change the path to "${target}"`;
  const change: Fix['change'] = () => {
    const texts = skill.graph.mentions.filter((mention) => isLinkText(mention) && repeatsPath(mention));
    return rewriteAll(title, isSafe, [...group, ...texts], (mention) =>
      respell(mention, skill, target),
    ).change();
  };
  return { title, isSafe, change };
}
