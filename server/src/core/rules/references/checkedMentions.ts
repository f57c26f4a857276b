import { isHousekeeping, isSample } from '../../skill/fileKinds';
import { isLinkText, type Mention } from '../../skill/mentions';
import type { Skill } from '../../skill/skill';
import { groupBy } from '../../text/groupBy';
import { oncePer } from '../../text/oncePer';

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
