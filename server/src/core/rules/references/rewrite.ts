import { edit, type Fix } from '../../changes/change';
import { gradeOf } from '../../skill/grade';
import { linkRepeatedBy, type Mention } from '../../skill/mentions';
import type { Skill } from '../../skill/skill';
import type { TextEdit } from '../../text/edit';
import { byCause } from './checkedMentions';

type Rewrite = (mention: Mention) => TextEdit;

/** An offered fix that rewrites a whole group, and the texts of its links that repeat the path. */
export function rewriteAll(title: string, group: readonly Mention[], rewrite: Rewrite): Fix {
  const change: Fix['change'] = () =>
    byCause(group, ({ document }) => document.path).map((inDocument) => {
      const { file, mentions } = inDocument[0].document;
      const links = new Set(inDocument.filter(({ link }) => link));
      const texts = mentions.filter((text) => {
        const link = linkRepeatedBy(text);
        return (
          link &&
          links.has(link) &&
          text.base !== 'name' &&
          text.state === link.state &&
          !inDocument.includes(text)
        );
      });
      return edit(file, ...[...inDocument, ...texts].map(rewrite));
    });
  return { title, isSafe: false, change };
}

/** The same for a mere matter of spelling, which may run unattended where a mention is certain. */
export function correctSpelling(
  title: string,
  skill: Skill,
  group: readonly Mention[],
  rewrite: Rewrite,
): Fix[] {
  const certain = group.filter((mention) => gradeOf(mention, skill) === 'certain');
  const all = rewriteAll(title, group, rewrite);
  if (certain.length === group.length) return [{ ...all, isSafe: true }];
  if (certain.length === 0) return [all];
  return [all, { ...rewriteAll(`${title} only where it is certain`, certain, rewrite), isSafe: true }];
}
