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
      const rewritten = new Set(inDocument);
      const texts = mentions.filter((text) => {
        const repeated = linkRepeatedBy(text);
        return (
          repeated?.link &&
          rewritten.has(repeated) &&
          text.base !== 'name' &&
          text.state === repeated.state &&
          !rewritten.has(text)
        );
      });
      return edit(file, ...[...inDocument, ...texts].map(rewrite));
    });
  return { title, isSafe: false, change };
}

/** The same for a mere matter of spelling, which may run unattended where a mention is certain. */
export function correctSpelling(
  titles: { all: string; certain: string },
  skill: Skill,
  group: readonly Mention[],
  rewrite: Rewrite,
): Fix[] {
  const certain = group.filter((mention) => gradeOf(mention, skill) === 'certain');
  const all = rewriteAll(titles.all, group, rewrite);
  if (certain.length === group.length) return [{ ...all, isSafe: true }];
  if (certain.length === 0) return [all];
  return [all, { ...rewriteAll(titles.certain, certain, rewrite), isSafe: true }];
}
