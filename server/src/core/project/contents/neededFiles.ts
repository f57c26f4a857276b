import { reasonNotToPack } from '../../skill/leaveOut';
import { isScript } from '../../skill/fileKinds';
import { gradeOf } from '../../skill/grade';
import { filesOf } from '../../skill/graph';
import type { Mention } from '../../skill/mentions';
import type { Skill } from '../../skill/skill';
import { groupBy } from '../../text/groupBy';
import { baseNameOf } from '../../text/paths';
import { spanAt, type Span } from '../../text/span';
import type { TextFile } from '../../text/textFile';

/** A place in a file that is taken along which names one that is not. */
export interface Need {
  /** Relative to the skill's root. A folder's ends in a slash. */
  readonly path: string;
  /** The file that names it, relative to the root. */
  readonly by: string;
  readonly file: TextFile;
  readonly span: Span;
  /** False where the user's own file of that name may be meant. */
  readonly isSure: boolean;
}

/** A folder or a pattern is let down only if nothing of it is left. A `.gitkeep` is no content. */
function lackedBy(mention: Mention, skill: Skill, taken: ReadonlySet<string>): readonly string[] {
  const paths = filesOf(mention, skill.files);
  if (paths.some((path) => taken.has(path))) return [];
  if (mention.state !== 'folder') return paths;
  const hadContent = paths.some((path) => !reasonNotToPack(path.slice(mention.target.length + 1)));
  return hadContent ? [`${mention.target}/`] : [];
}

function needsOfDocuments(skill: Skill, taken: ReadonlySet<string>): Need[] {
  const mentions = skill.graph.mentions.filter(({ document }) => taken.has(document.path));
  return [...groupBy(mentions, ({ state, target }) => `${state} ${target}`).values()].flatMap((alike) =>
    lackedBy(alike[0]!, skill, taken).flatMap((path) =>
      alike.map((mention) => {
        const { document, span } = mention;
        return {
          path,
          by: document.path,
          file: document.file,
          span,
          isSure: gradeOf(mention, skill) !== 'possible',
        };
      }),
    ),
  );
}

const FILE_NAME = /[\p{L}\p{N}_.-]+/gu;
const IMPORT = /^[ \t]*(?:import|from|use)\b.*|\b(?:require|import)\(.{0,200}|\bfrom ['"].{0,200}/gm;

/** Scripts are not parsed: a file's name anywhere counts, and so does a module's in an import. */
function needsOfScripts(skill: Skill, taken: ReadonlySet<string>): Need[] {
  const takenNames = new Set([...taken].map(baseNameOf));
  const absent = [...skill.files.all].filter((path) => !takenNames.has(baseNameOf(path)));
  if (absent.length === 0) return [];
  const byName = groupBy(
    absent.filter((path) => baseNameOf(path).includes('.')),
    baseNameOf,
  );
  const byModule = groupBy(absent.filter(isScript), (path) =>
    baseNameOf(path.replace(/(?:\/(?:__init__|index))?\.\w+$/, '')),
  );
  return [...taken].filter(isScript).flatMap((by) => {
    const file = skill.text(by);
    if (!file) return [];
    const needsAt = (index: number, word: string, paths: readonly string[] = []): Need[] =>
      paths.map((path) => ({ path, by, file, span: spanAt(index, word.length), isSure: false }));
    const named = [...file.text.matchAll(FILE_NAME)].flatMap(({ index, 0: word }) =>
      needsAt(index, word, byName.get(word)),
    );
    const imported = [...file.text.matchAll(IMPORT)].flatMap(({ index, 0: statement }) =>
      statement.split(/[^\w-]+/).flatMap((word) => needsAt(index, statement, byModule.get(word))),
    );
    return [...named, ...imported];
  });
}

/** Where the skill would be let down if it had only these of its files. */
export function unmetNeeds(skill: Skill, taken: ReadonlySet<string>): Need[] {
  return [...needsOfDocuments(skill, taken), ...needsOfScripts(skill, taken)];
}
