import { basename, dirname, join, resolve } from 'pathe';
import { storedAfter } from '../../server/src/core/changes/change';

/** The disk's twin. Files are `path: text`, `path: bytes` or `path: { linkTo }`; folders exist where files do. */
export class MemoryFileSystem {
  files;
  executable = new Set();
  /** Folders that cannot be listed. */
  locked = new Set();

  constructor(files = {}, { ignoresCase = false } = {}) {
    this.files = new Map(Object.entries(files));
    this.fold = (path) => (ignoresCase ? path.toLowerCase() : path);
  }

  #childrenOf(folder) {
    const prefix = folder.endsWith('/') ? folder : `${folder}/`;
    const below = [...this.files.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(below.map((path) => path.slice(prefix.length).split('/')[0]))];
  }

  realPath(path, hops = 0) {
    if (/^(?:\/|[A-Za-z]:\/?)$/.test(path)) return path;
    const parent = hops < 40 ? this.realPath(dirname(path), hops) : undefined;
    const name =
      parent && this.#childrenOf(parent).find((each) => this.fold(each) === this.fold(basename(path)));
    if (!name) return undefined;
    const link = this.files.get(join(parent, name))?.linkTo;
    return link ? this.realPath(resolve(parent, link), hops + 1) : join(parent, name);
  }

  linkTarget(path) {
    return this.files.get(join(this.realPath(dirname(path)) ?? '', basename(path)))?.linkTo;
  }

  stampOf(path) {
    const content = this.files.get(path);
    if (content?.linkTo)
      return { identity: 'link', version: '', isFolder: false, linkTarget: content.linkTo };
    if (content !== undefined)
      return {
        identity: 'file',
        version: `${this.executable.has(path)} ${JSON.stringify(content)}`,
        isFolder: false,
      };
    const names = this.#childrenOf(path).sort();
    return names.length > 0 ? { identity: 'folder', version: names.join('/'), isFolder: true } : undefined;
  }

  list(folder) {
    const real = this.realPath(resolve(folder));
    if (!real || this.files.has(real) || this.locked.has(real)) throw new Error(`cannot list ${folder}`);
    return this.#childrenOf(real).map((name) => {
      const content = this.files.get(join(real, name));
      return { name, kind: content === undefined ? 'folder' : content.linkTo ? 'link' : 'file' };
    });
  }

  stat(path) {
    const real = this.realPath(resolve(path));
    if (!real || (path.endsWith('/.') && this.locked.has(real))) return undefined;
    if (!this.files.has(real)) return { kind: 'folder', size: 0 };
    return { kind: 'file', size: this.readBytes(real).length, isExecutable: this.executable.has(real) };
  }

  readBytes(path) {
    return Buffer.from(this.files.get(this.realPath(path)));
  }

  /** Applies a Change as strictly as the disk's writer does. */
  apply(change) {
    const create = (path, content) => {
      if (this.files.has(path) || this.#childrenOf(path).length > 0)
        throw new Error(`${path} already exists`);
      this.files.set(path, content);
    };
    for (const operation of change) {
      if (operation.file) {
        const path = this.realPath(operation.file.path);
        if (this.files.get(path) !== operation.file.stored) throw new Error(`${path} is stale`);
        this.files.set(path, storedAfter(operation));
      }
      if (operation.kind === 'write') create(operation.path, operation.content);
      if (operation.kind === 'unlink') this.files.delete(operation.path);
      if (operation.kind === 'link') create(operation.path, { linkTo: operation.target });
      if (operation.kind === 'make-executable' || operation.isExecutable) this.executable.add(operation.path);
      if (operation.kind !== 'move') continue;
      if (this.#childrenOf(operation.to).length > 0) throw new Error(`${operation.to} already exists`);
      for (const [path, content] of Array.from(this.files)) {
        if (path !== operation.from && !path.startsWith(`${operation.from}/`)) continue;
        const moved = operation.to + path.slice(operation.from.length);
        this.files.delete(path);
        create(moved, content);
        if (this.executable.delete(path)) this.executable.add(moved);
      }
    }
  }
}
