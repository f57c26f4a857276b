import { isInside } from '../text/paths';
import type { ReadNode, ReadTree } from './readTree';

/** A folder that exists, to be watched in full or only for some of its entries. */
export interface Watch {
  readonly folder: string;
  readonly names?: readonly string[];
  /** Differs between a folder and one made in its place. */
  readonly identity: string;
}

/** Past this many listed folders side by side, one watch on their parent is cheaper. */
const MAX_WATCHED_SIBLINGS = 20;

/**
 * The watches that cover all that was read outside the `covered` folders. A listed folder is watched in full, unless it
 * holds the user's `home`. Any other path is awaited by name in its parent. All paths are real.
 */
export function planWatches(reads: ReadTree, covered: readonly string[], home: string): Watch[] {
  const holdsUsersWork = ({ path }: ReadNode): boolean =>
    [home, ...covered].some((folder) => isInside(folder, path));
  const isTree = (node: ReadNode): boolean =>
    node.stamp?.isFolder === true && node.isListed && !holdsUsersWork(node);

  const watchesFor = (node: ReadNode): Watch[] => {
    if (!node.stamp?.isFolder || covered.includes(node.path)) return [];
    const watch = { folder: node.path, identity: node.stamp.identity };
    if (isTree(node)) return [watch];
    const children = [...(node.children?.values() ?? [])].filter(isWanted);
    if (children.filter(isTree).length > MAX_WATCHED_SIBLINGS && !holdsUsersWork(node)) return [watch];
    const names = children.filter((child) => !holdsUsersWork(child)).map(({ name }) => name);
    const own = node.parent && names.length > 0 ? [{ ...watch, names: names.sort() }] : [];
    return [...own, ...children.flatMap(watchesFor)];
  };
  return [...reads.tops.values()].flatMap(watchesFor);
}

function isWanted({ readers, children }: ReadNode): boolean {
  for (const reader of readers?.keys() ?? []) if (reader.isWatched) return true;
  for (const child of children?.values() ?? []) if (isWanted(child)) return true;
  return false;
}

const MAX_NEW_FOLDERS = 2000;

/** The folders that were made after a given time, and that were read or lie on the way to what was. */
export class NewFolders {
  readonly #nodes = new Set<ReadNode>();

  constructor(reads: ReadTree, madeAfter: number) {
    reads.onStamped = (node) => {
      if (node.stamp?.isFolder && node.stamp.madeAt > madeAfter) this.#nodes.add(node);
    };
  }

  get watches(): Watch[] {
    for (const node of this.#nodes) if (!node.stamp?.isFolder || !node.isInTree) this.#nodes.delete(node);
    // The newest, since a folder is most often filled just after it is made.
    const nodes = [...this.#nodes].filter(isWanted).slice(-MAX_NEW_FOLDERS);
    return nodes.map(({ path, stamp }) => ({ folder: path, identity: stamp!.identity }));
  }
}
