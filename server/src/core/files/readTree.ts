import type { Disk, EntryStamp } from './fileSystem';
import type { Source, Tracked } from './tracked';

/** A look depends on what a path is and, for a file, on its content. A listing also depends on a folder's entries. */
export type ReadKind = 'look' | 'listing';

/** As many as Linux follows. */
const MAX_LINKS = 40;
/** Nothing, a drive or a network share. */
const TOP = /^(?:\/\/[^/]+\/[^/]+|[^/]*)/;

/** A real path that was read, or that lies on the way to one. */
export class ReadNode implements Source {
  readonly path: string;
  readonly name: string;
  readonly parent?: ReadNode;
  /** As it was when its readers read it. Absent where nothing is. */
  stamp?: EntryStamp;
  children?: Map<string, ReadNode>;
  readers?: Map<Tracked, ReadKind>;

  constructor(name: string, parent?: ReadNode) {
    this.name = name;
    this.parent = parent;
    this.path = parent ? `${parent.path}/${name}` : name;
  }

  /** Whether a result that is worth a watcher has listed it. */
  get isListed(): boolean {
    return listersOf(this).some(({ isWatched }) => isWatched);
  }

  /** False once it has been pruned or replaced. */
  get isInTree(): boolean {
    return !this.parent || (this.parent.children?.get(this.name) === this && this.parent.isInTree);
  }

  add(reader: Tracked, kind: ReadKind): void {
    const known = (this.readers ??= new Map()).get(reader);
    if (known === undefined) reader.addSource(this);
    if (known !== 'listing') this.readers.set(reader, kind);
  }

  release(reader: Tracked): void {
    this.readers?.delete(reader);
    this.prune();
  }

  prune(): void {
    if (this.readers?.size || this.children?.size || this.parent?.children?.get(this.name) !== this) return;
    this.parent.children.delete(this.name);
    this.parent.prune();
  }

  *selfAndBelow(): Generator<ReadNode> {
    const nodes: ReadNode[] = [this];
    for (const node of nodes) {
      yield node;
      for (const child of node.children?.values() ?? []) nodes.push(child);
    }
  }
}

/** Who has read what, by real path, so that a change is found under whichever spelling it is told. */
export class ReadTree {
  readonly tops = new Map<string, ReadNode>();
  /** Hears of each path when it is first looked at, and when it is looked at again. */
  onStamped?: (node: ReadNode) => void;
  readonly #disk: Disk;

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  /** The reader also depends on each link on the way. */
  record(path: string, reader: Tracked, kind: ReadKind): void {
    const node = this.#follow(path, (parent, name) => {
      const child = this.#childOf(parent, name);
      if (child.stamp?.linkTarget !== undefined) child.add(reader, 'look');
      // A step that `..` takes back is on no reader's way, and would be pruned.
      else if (path.includes('..')) child.add(reader, 'look');
      return child;
    });
    node?.add(reader, kind);
  }

  /** The readers of a path that has changed. Events go missing, so the folders on the way to it are looked at too. */
  readersAfterChange(path: string, isEdit: boolean, refreshed: Set<ReadNode>): Tracked[] {
    const stale: Tracked[][] = [];
    const end = path.slice(path.lastIndexOf('/') + 1);
    const node = this.#follow(path, (parent, name) => {
      if (name === end && !isEdit) stale.push(listersOf(parent));
      const child = parent.children?.get(name);
      if (!child) return this.#linkAt(parent, name);
      if (!refreshed.has(child)) stale.push(this.refresh(child));
      refreshed.add(child);
      return child;
    });
    // A change may be too quick to show in the stamp.
    if (node) stale.push(isEdit ? contentReadersOf(node) : readersBelow(node));
    return stale.flat();
  }

  /** Looks at one path again, and gives the readers that it has changed for. */
  refresh(node: ReadNode): Tracked[] {
    const before = node.stamp;
    const now = this.#stamped(node).stamp;
    if (before?.identity === now?.identity && before?.linkTarget === now?.linkTarget)
      return before?.version === now?.version ? [] : contentReadersOf(node);
    const readers = [...readersBelow(node), ...(node.parent ? listersOf(node.parent) : [])];
    node.children = undefined;
    return readers;
  }

  nodeAt(path: string): ReadNode | undefined {
    return this.#follow(path, (parent, name) => parent.children?.get(name) ?? this.#linkAt(parent, name));
  }

  #follow(
    path: string,
    step: (parent: ReadNode, name: string) => ReadNode | undefined,
  ): ReadNode | undefined {
    let links = 0;
    const walk = (from: ReadNode | undefined, way: string): ReadNode | undefined => {
      const top = from && !/^(?:\/|[A-Za-z]:)/.test(way) ? undefined : TOP.exec(way)![0];
      let node = top === undefined ? from : this.#topNamed(top);
      for (const name of way.slice(top?.length).split('/')) {
        if (!node || name === '' || name === '.') continue;
        node = name === '..' ? (node.parent ?? node) : step(node, name);
        const target = node?.stamp?.linkTarget;
        if (target !== undefined) node = ++links > MAX_LINKS ? undefined : walk(node!.parent, target);
      }
      return node;
    };
    return walk(undefined, path);
  }

  #topNamed(name: string): ReadNode {
    if (!this.tops.has(name)) this.tops.set(name, this.#stamped(new ReadNode(name)));
    return this.tops.get(name)!;
  }

  #childOf(parent: ReadNode, name: string): ReadNode {
    let child = parent.children?.get(name);
    if (!child)
      (parent.children ??= new Map()).set(name, (child = this.#stamped(new ReadNode(name, parent))));
    return child;
  }

  /** A link that nobody has read may still lead to something that somebody has. */
  #linkAt(parent: ReadNode, name: string): ReadNode | undefined {
    const node = this.#stamped(new ReadNode(name, parent));
    return node.stamp?.linkTarget === undefined ? undefined : node;
  }

  #stamped(node: ReadNode): ReadNode {
    node.stamp = this.#stampOf(node);
    this.onStamped?.(node);
    return node;
  }

  #stampOf({ parent, path }: ReadNode): EntryStamp | undefined {
    if (!parent) return this.#disk.stampOf(`${path}/`);
    return parent.stamp && this.#disk.stampOf(path);
  }
}

function listersOf({ readers = new Map() }: ReadNode): Tracked[] {
  return [...readers].flatMap(([reader, kind]) => (kind === 'listing' ? reader : []));
}

function contentReadersOf(node: ReadNode): Tracked[] {
  return node.stamp?.isFolder ? listersOf(node) : [...(node.readers?.keys() ?? [])];
}

function readersBelow(top: ReadNode): Tracked[] {
  return [...top.selfAndBelow()].flatMap(({ readers }) => [...(readers?.keys() ?? [])]);
}
