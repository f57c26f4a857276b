// What a move breaks in a skill that no edit can mend.
import * as l10n from '@vscode/l10n';
import { dirname } from 'pathe';
import { isScript } from '../skill/fileKinds';
import { filesOf } from '../skill/graph';
import { writtenPath } from '../skill/mentions';
import { groupBy } from '../text/groupBy';
import { baseNameOf, folderOf } from '../text/paths';
import type { TextFile } from '../text/textFile';
import { listed, quoted } from '../text/wording';
import { moduleImports, newWayTo } from './imports';
import type { Relocation } from './relocation';
import { isBuiltFromName, pathsEndingIn } from './writtenPaths';

const OWN_PLACE =
  /__file__|__dirname|__dir__|__DIR__|import\.meta\.(?:url|dirname)|BASH_SOURCE|dirname +(?:-- )?"?\$\{?0|\$\{0%|\$PSScriptRoot|FindBin/;

/** As sentences. */
export function brokenTies(relocation: Relocation): string[] {
  const { skill } = relocation;
  const paths = [...skill.files.all];
  const displaced = paths.filter((path) => relocation.pathAfter(path) !== path);
  if (displaced.length === 0) return [];
  const leavers = displaced.filter((path) => changesSurroundings(path, relocation));
  const inScripts = paths.flatMap((path) => {
    const file = isScript(path) ? skill.text(path) : undefined;
    return (file && brokenTieOf(path, file, leavers, relocation)) ?? [];
  });
  return [...inScripts, ...lostFromPatterns(displaced, relocation)];
}

function brokenTieOf(
  path: string,
  file: TextFile,
  leavers: readonly string[],
  relocation: Relocation,
): string | undefined {
  const breaks = (target: string): boolean => newWayTo({ target }, path, relocation) !== undefined;
  const names = (targets: readonly string[]): string =>
    listed([...new Set(targets)].map((each) => quoted(each)));
  const imports = moduleImports(relocation.skill, path, file).filter(
    (each) => newWayTo(each, path, relocation) !== undefined,
  );
  if (imports.length > 0)
    return l10n.t('{path} imports {targets}, and that import will fail after the move.', {
      path: quoted(path),
      targets: names(imports.map(({ target }) => target)),
    });
  if (OWN_PLACE.test(file.text) && leavers.includes(path))
    return l10n.t('{path} finds other files from its own folder, and may miss them from the new one.', {
      path: quoted(path),
    });
  const named = leavers.filter(
    (each) =>
      each !== path &&
      file.text.includes(baseNameOf(each)) &&
      breaks(each) &&
      pathsEndingIn(file, baseNameOf(each)).some(
        (written) => isBuiltFromName(written) && !written.path.startsWith('.'),
      ),
  );
  if (named.length === 0) return undefined;
  return l10n.t('{path} builds the path to {targets} itself, and may not find it after the move.', {
    path: quoted(path),
    targets: names(named),
  });
}

/** A file that only a pattern or a folder leads the agent to, and that moves out from under it. */
function lostFromPatterns(displaced: readonly string[], relocation: Relocation): string[] {
  const { graph } = relocation.skill;
  const named = new Set(graph.mentions.flatMap(({ state, target }) => (state === 'file' ? target : [])));
  const covered = displaced.flatMap((path) => {
    const mention = named.has(path) ? undefined : graph.firstMentionOf(path);
    return mention ? { path, mention } : [];
  });
  return [...groupBy(covered, ({ mention }) => mention.target).values()].flatMap((group) => {
    const [{ mention }] = group;
    const after = { ...mention, target: relocation.pathAfter(mention.target) };
    const reached = new Set(filesOf(after, relocation.files));
    const lost = group.find(({ path }) => !reached.has(relocation.pathAfter(path)));
    if (!lost) return [];
    return l10n.t('Agents find {path} only through {pattern}, which will not lead to it after the move.', {
      path: quoted(lost.path),
      pattern: quoted(writtenPath(mention)),
    });
  });
}

/** False when a file stays in its folder, or when that folder only gets another name. */
function changesSurroundings(path: string, relocation: Relocation): boolean {
  const folder = dirname(relocation.pathAfter(path));
  const depthOf = (each: string): number => each.split('/').length;
  return (
    folder !== (relocation.pathAfter(folderOf(path)) || '.') ||
    depthOf(relocation.pathAfter(path)) !== depthOf(path)
  );
}
