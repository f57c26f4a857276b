import { reasonNotToPack } from '../../skill/leaveOut';
import { isScript } from '../../skill/fileKinds';
import { gradeOf } from '../../skill/grade';
import { filesOf } from '../../skill/graph';
import type { Mention } from '../../skill/mentions';
import type { Skill } from '../../skill/skill';
import { groupBy } from '../../text/groupBy';
import { baseNameOf, folderOf } from '../../text/paths';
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

const EVALS = 'evals/';
const FILE_NAME = /[\p{L}\p{N}_.-]+/gu;
const NAME_WITH_SPACES = /(?<=["'(/])[^"'()/\n %]{1,100}[ %][^"'()/\n?#]{1,100}(?=["')?#])/g;
const IMPORT = /^[ \t]*(?:import|from|use)\b.*|\b(?:require|import)\(.{0,200}|\bfrom ['"].{0,200}/gm;
/** Pages, styles, templates and notebooks load other files as scripts do. */
const LOADS_FILES = /\.(?:x?html?|s?css|less|svg|[jt]sx|vue|svelte|j2|jinja2?|hbs|ejs|tex|typ|ipynb)$/i;

/** Whether the text before a file's name leads to this very file: `evals/a.json`, `join("evals", "a.json")`, or a neighbour. */
function leadsTo(path: string, by: string, before: string): boolean {
  const folder = folderOf(path);
  if (folder === folderOf(by) && /["'(](?:\.\/)?$/.test(before)) return true;
  return folder !== '' && `/${before}`.replace(/["'\s,/\\()+]+/g, '/').endsWith(`/${baseNameOf(folder)}/`);
}

/** Code is not parsed: a file's name anywhere counts, and so does a module's in an import. */
function needsOfCode(skill: Skill, taken: ReadonlySet<string>): Need[] {
  const absent = [...skill.files.all].filter((path) => !taken.has(path));
  if (absent.length === 0) return [];
  const takenNames = new Set([...taken].map(baseNameOf));
  const hasNoNamesake = (path: string): boolean => !takenNames.has(baseNameOf(path));
  const byName = groupBy(
    absent.filter((path) => baseNameOf(path).includes('.')),
    baseNameOf,
  );
  const byModule = groupBy(absent.filter(isScript).filter(hasNoNamesake), (path) =>
    baseNameOf(path.replace(/(?:\/(?:__init__|index))?\.\w+$/, '')),
  );
  const hasEvals = [...taken].some((path) => path.startsWith(EVALS));
  return [...taken]
    .filter((path) => isScript(path) || LOADS_FILES.test(path))
    .flatMap((by) => {
      const file = skill.text(by);
      if (!file) return [];
      const { text } = file;
      const named = [...text.matchAll(FILE_NAME), ...text.matchAll(NAME_WITH_SPACES)].flatMap(
        ({ index, 0: word }) =>
          (byName.get(word.replaceAll('%20', ' ')) ?? []).flatMap((path): Need | [] => {
            const isPlaced = leadsTo(path, by, text.slice(Math.max(0, index - 200), index));
            if (!isPlaced && !hasNoNamesake(path)) return [];
            // Unlike `.env` or `.github/`, this is not what every user has. Whether it goes in is asked for the whole folder.
            const isSure = isPlaced && path.startsWith(EVALS);
            return {
              path: isSure && !hasEvals ? EVALS : path,
              by,
              file,
              span: spanAt(index, word.length),
              isSure,
            };
          }),
      );
      const imported = [...text.matchAll(IMPORT)].flatMap(({ index, 0: statement }) =>
        statement
          .split(/[^\w-]+/)
          .flatMap((word) => byModule.get(word) ?? [])
          .map((path) => ({ path, by, file, span: spanAt(index, statement.length), isSure: false })),
      );
      return [...named, ...imported];
    });
}

/** Where the skill would be let down if it had only these of its files. */
export function unmetNeeds(skill: Skill, taken: ReadonlySet<string>): Need[] {
  return [...needsOfDocuments(skill, taken), ...needsOfCode(skill, taken)];
}
