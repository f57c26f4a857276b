import { basename, join } from 'pathe';
import type { SkillOnDisk } from '../agents/types';
import { Frontmatter } from '../parse/frontmatter';
import { TextFile } from '../text/textFile';
import { finish, type Steps } from '../files/files';
import type { Stat } from '../files/fileSystem';
import { UnreadableFile } from '../files/readText';
import { SkillDocument } from './document';
import { isMarkdown } from './fileKinds';
import { SkillFiles } from './files';
import type { SkillFolder } from './folder';
import { ReferenceGraph } from './graph';

interface Shared {
  readonly files: SkillFiles;
  readonly documents: Map<string, SkillDocument>;
}

/** What successive snapshots of one folder have in common. */
const sharedByFolder = new WeakMap<SkillFolder, Shared>();

/** A snapshot of one skill. Rules and changes are plain functions of it; what they do not ask for is not read. */
export class Skill {
  readonly root: string;
  readonly folderName: string;
  readonly files: SkillFiles;
  /** SKILL.md. Empty when `unreadable` is set. */
  readonly main: SkillDocument;
  readonly unreadable?: UnreadableFile;
  readonly #documents: Map<string, SkillDocument>;
  #frontmatter?: Frontmatter;
  #graph?: ReferenceGraph;
  readonly #buffers: ReadonlyMap<string, string>;

  /** `buffers` are an editor's texts, by absolute path. */
  constructor(folder: SkillFolder, buffers: ReadonlyMap<string, string> = new Map()) {
    this.#buffers = buffers;
    const shared = sharedByFolder.get(folder) ?? { files: new SkillFiles(folder), documents: new Map() };
    sharedByFolder.set(folder, shared);
    this.root = folder.root;
    this.folderName = basename(folder.root);
    this.files = shared.files;
    this.#documents = shared.documents;
    const { mainName } = folder;
    const read = this.read(mainName);
    if (read instanceof UnreadableFile) this.unreadable = read;
    this.main = this.#documentOf(
      mainName,
      read instanceof UnreadableFile ? new TextFile(this.pathOf(mainName), '') : read,
    );
  }

  get frontmatter(): Frontmatter {
    return (this.#frontmatter ??= new Frontmatter(this.main.file.text));
  }

  /** The name in the frontmatter, else the folder's. */
  get name(): string {
    return this.frontmatter.text('name')?.value ?? this.folderName;
  }

  get description(): string {
    return this.frontmatter.text('description')?.value.trim() ?? '';
  }

  get graph(): ReferenceGraph {
    return this.#graph ?? finish(this.graphInSteps());
  }

  *graphInSteps(): Steps<ReferenceGraph> {
    const graph =
      this.#graph ?? (yield* new ReferenceGraph(this.main).follow(this.files, (path) => this.document(path)));
    // A request may have made it between two steps.
    return (this.#graph ??= graph);
  }

  /** Every readable Markdown file of this skill, reached from SKILL.md or not. */
  get allDocuments(): SkillDocument[] {
    return [...this.files.all].flatMap((path) =>
      this.files.belongsToNestedSkill(path) ? [] : (this.document(path) ?? []),
    );
  }

  /** The skill as the agent profiles take it. */
  get onDisk(): SkillOnDisk {
    return {
      text: this.main.file.stored,
      fileName: this.main.path,
      folderName: this.folderName,
      root: this.root,
      isLink: this.files.listing.links.has(this.main.path),
      readFile: (path) => this.text(path)?.stored,
    };
  }

  /** The same texts, as they are found through a link to the folder. */
  reachedThrough(link: SkillFolder): Skill {
    const buffers = [...this.#buffers].map(
      ([path, text]) => [link.root + path.slice(this.root.length), text] as const,
    );
    return new Skill(link, new Map(buffers));
  }

  pathOf(relativePath: string): string {
    if (relativePath.startsWith('..')) return join(this.root, relativePath);
    return relativePath ? `${this.root}/${relativePath}` : this.root;
  }

  read(relativePath: string): TextFile | UnreadableFile {
    return this.files.folder.read(relativePath, this.#buffers.get(`${this.root}/${relativePath}`));
  }

  stat(relativePath: string): Stat | undefined {
    return this.files.folder.stat(this.pathOf(relativePath));
  }

  /** A bundled file's text, if it exists and is text. */
  text(relativePath: string): TextFile | undefined {
    const read = this.files.kindOf(relativePath) === 'file' ? this.read(relativePath) : undefined;
    return read instanceof TextFile ? read : undefined;
  }

  document(relativePath: string): SkillDocument | undefined {
    const file = isMarkdown(relativePath) ? this.text(relativePath) : undefined;
    return file && this.#documentOf(relativePath, file);
  }

  #documentOf(path: string, file: TextFile): SkillDocument {
    let document = this.#documents.get(path);
    if (document?.file !== file)
      this.#documents.set(path, (document = new SkillDocument(path, file, this.files)));
    return document;
  }
}
