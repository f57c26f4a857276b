import type { Skill } from '../../core/skill/skill';
import { printable } from '../../core/text/wording';
import type { Contents } from '../../core/project/contents/contents';
import type { ContentsReport } from '../../protocol';
import type { Session } from '../session';

export function contentsReport(
  session: Session,
  skill: Skill,
  { files, leftOut, stops }: Contents,
): ContentsReport {
  return {
    root: session.uriOf(skill.root),
    name: printable(skill.name),
    files: files.map(({ path }) => printable(path)),
    leftOut: leftOut.map((each) => ({ ...each, path: printable(each.path) })),
    errors: stops.map(({ kind, path, message, file, line }) => {
      const start = { line, character: 0 };
      return {
        message,
        location: { uri: session.uriOf(file), range: { start, end: start } },
        stop: { kind, path: printable(path) },
      };
    }),
  };
}
