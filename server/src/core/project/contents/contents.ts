import * as l10n from '@vscode/l10n';
import { Refusal } from '../../changes/change';
import { holdsPrivateKey, type Omission } from '../../skill/leaveOut';
import type { Skill } from '../../skill/skill';
import { groupBy } from '../../text/groupBy';
import { folderOf, isInside } from '../../text/paths';
import { printable } from '../../text/wording';
import type { FileSystem } from '../../files/fileSystem';
import { gatherFiles, MAX_COPIED_BYTES, type BundledFile, type LeftOut } from './gatherFiles';
import { gitIgnoresIn } from '../../files/gitignore';
import type { Machine } from '../../files/machine';
import { unmetNeeds, type Need } from './neededFiles';

/** What the user has decided, by paths relative to the skill's root. */
export interface FileChoices {
  /** Files and folders to take although they would be left out. They are still searched for secrets. */
  readonly include?: readonly string[];
  /** Files and folders to leave out, even if the skill names them. */
  readonly exclude?: readonly string[];
  /** Files to take although they seem to hold a secret. */
  readonly allowSecrets?: readonly string[];
}

/** Why a path stays behind, going by its name: for a zip, or for a copy. */
export interface NameRules {
  readonly never: (path: string) => Omission | undefined;
  readonly unlessAsked: (path: string) => Omission | undefined;
}

/** Holds nothing of the secret itself, so that no message can repeat it. */
export interface SecretHit {
  /** Zero-based. */
  readonly line: number;
  /** Such as "GitHub Token". */
  readonly kind: string;
}

export type SecretScanner = (path: string, bytes: Uint8Array) => Promise<SecretHit[]>;

/** Something for the user to decide before the skill goes anywhere. */
export interface Stop {
  /** `final` is a needed file that cannot be taken as it is. */
  readonly kind: 'secret' | 'needed' | 'final';
  /** What to decide about. */
  readonly path: string;
  readonly message: string;
  /** The cause: an absolute path, and a zero-based line. */
  readonly file: string;
  readonly line: number;
}

export interface Contents {
  readonly files: readonly BundledFile[];
  readonly leftOut: readonly LeftOut[];
  readonly stops: readonly Stop[];
  /** Every place that names what is left out, whether it stops anything or not. */
  readonly needs: readonly Need[];
}

function bare(path: string): string {
  return path.replace(/\/$/, '');
}

/** The nearest of a path and its folders that is a key of the map. */
function nearestIn(map: ReadonlyMap<string, unknown>, path: string): string | undefined {
  for (let each = bare(path); each; each = folderOf(each)) if (map.has(each)) return each;
  return undefined;
}

/** A mistyped path to exclude would let the file through. */
function assertPresent(fs: FileSystem, skill: Skill, paths: readonly string[]): void {
  for (const path of paths) {
    if (/^\/|(?:^|\/)\.{0,2}(?:\/|$)/.test(bare(path)) || !fs.stat(skill.pathOf(bare(path))))
      throw new Refusal(l10n.t('The skill has no file or folder {path}.', { path: printable(path) }));
  }
}

/** Names, Git and the user's choices as one judgement. Of the choices, the one nearest to the path counts. */
function judgeOf(
  { never, unlessAsked }: NameRules,
  isIgnored: (path: string) => boolean,
  { include = [], exclude = [] }: FileChoices,
): (path: string) => Omission | undefined {
  const isWanted = new Map([
    ...include.map((path) => [bare(path), true] as const),
    ...exclude.map((path) => [bare(path), false] as const),
  ]);
  return (path) => {
    if (never(path)) return never(path);
    if (isWanted.get(bare(path)) === false) return 'on-request';
    if (include.some((each) => isInside(each, bare(path)) || each === path)) return undefined;
    const chosen = nearestIn(isWanted, path);
    // Asking for a folder is not asking for the .env in it.
    if (chosen) return isWanted.get(chosen) ? unlessAsked(path.slice(chosen.length + 1)) : 'on-request';
    return unlessAsked(path) ?? (isIgnored(path) ? 'git-ignored' : undefined);
  };
}

async function secretStops(
  skill: Skill,
  files: readonly BundledFile[],
  findSecrets: SecretScanner,
): Promise<Stop[]> {
  const stops: Stop[] = [];
  for (const file of files) {
    const { path } = file;
    const bytes = file.bytes();
    const hits = await findSecrets(path, bytes);
    // Such a file gets this far only if it was included, perhaps for another reason.
    if (hits.length === 0 && holdsPrivateKey(path, bytes))
      hits.push({ line: 0, kind: l10n.t('private key') });
    for (const { line, kind } of hits) {
      const message = l10n.t('Line {line} of {path} seems to hold a secret ({kind}).', {
        line: line + 1,
        path: printable(path),
        kind,
      });
      stops.push({ kind: 'secret', path, message, file: skill.pathOf(path), line });
    }
  }
  return stops;
}

function stopFor({ path, by, file, span }: Need, { reason, isFinal }: LeftOut): Stop {
  return {
    kind: isFinal ? 'final' : 'needed',
    path,
    message: printable(
      l10n.t('{by} names {path}, which would be left out ({reason}).', { by, path, reason }),
    ),
    file: file.path,
    line: file.lines.lineAt(span.start),
  };
}

/** Decides which files of a skill go into a zip or a copy, and what must be settled first. */
export async function contentsOf(
  fs: FileSystem,
  machine: Machine,
  skill: Skill,
  rules: NameRules,
  choices: FileChoices,
  findSecrets: SecretScanner,
): Promise<Contents> {
  const { include = [], exclude = [], allowSecrets = [] } = choices;
  assertPresent(fs, skill, [...include, ...exclude, ...allowSecrets]);
  const isIgnored = gitIgnoresIn(fs, machine, fs.realPath(skill.root) ?? skill.root, skill.main.path);
  const gathered = gatherFiles(fs, skill.root, judgeOf(rules, isIgnored, choices), (path) =>
    [...include, ...allowSecrets].includes(path),
  );
  const { files } = gathered;
  const leftOut = gathered.leftOut.map((each) =>
    rules.never(each.path) ? { ...each, isFinal: true } : each,
  );
  const omissions = new Map(leftOut.map((each) => [bare(each.path), each]));

  const lostMain = omissions.get(skill.main.path);
  const needs = lostMain ? [] : unmetNeeds(skill, new Set(files.map(({ path }) => path)));
  const excluded = new Map(exclude.map((path) => [bare(path), true]));
  const unsettled = needs.filter(
    ({ path, isSure }) =>
      !nearestIn(excluded, path) &&
      !rules.never(path) &&
      // "Put your key in `.env`" and "add it to `.gitignore`" do not ask for the author's own.
      (isSure || !rules.unlessAsked(path)),
  );
  // Such as a template's `.gitignore`: harmless, so there is nothing to ask.
  const harmless = unsettled
    .map(({ path }) => path)
    .filter(
      (path) =>
        rules.unlessAsked(path) === 'development' &&
        !isIgnored(path) &&
        !path.endsWith('/') &&
        !include.includes(path),
    );
  if (harmless.length > 0)
    return contentsOf(
      fs,
      machine,
      skill,
      rules,
      { ...choices, include: [...include, ...new Set(harmless)] },
      findSecrets,
    );

  const needStops = [...groupBy(unsettled, ({ path }) => path)].flatMap(([path, [first]]) => {
    // A folder is not itself left out where each of its files is.
    const omission =
      omissions.get(nearestIn(omissions, path) ?? '') ?? leftOut.find((each) => isInside(each.path, path));
    return omission ? stopFor(first!, omission) : [];
  });
  const toSearch = files.filter(({ path, size }) => size < MAX_COPIED_BYTES && !allowSecrets.includes(path));
  const stops = [
    ...(lostMain ? [mainStop(skill, lostMain)] : []),
    ...(await secretStops(skill, toSearch, findSecrets)),
    ...needStops,
  ];
  return { files, leftOut, stops, needs };
}

function mainStop({ main }: Skill, { path, cause, reason, isFinal }: LeftOut): Stop {
  const message = l10n.t('{path} would be left out ({reason}), and there is no skill without it.', {
    path,
    reason,
  });
  return {
    kind: isFinal || cause === 'on-request' ? 'final' : 'secret',
    path,
    message,
    file: main.file.path,
    line: 0,
  };
}
