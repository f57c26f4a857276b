import { finish, type Steps } from '../files/files';
import { findAnchors, type Anchor } from '../parse/anchors';
import { findFences } from '../parse/fences';
import { Markdown } from '../parse/markdown';
import type { TextFile } from '../text/textFile';
import type { SkillFiles } from './files';
import { findMentions, type Mention } from './mentions';

/** One version of a Markdown file in a skill. It outlives a Skill for as long as its text and the listing hold. */
export class SkillDocument {
  /** Relative to the skill's root. */
  readonly path: string;
  readonly file: TextFile;
  readonly bodyStart: number;
  readonly markdown: Markdown;
  readonly #files: SkillFiles;
  #mentions?: Mention[];
  #anchors?: Anchor[];

  constructor(path: string, file: TextFile, files: SkillFiles) {
    this.path = path;
    this.file = file;
    this.#files = files;
    const isMain = path === files.folder.mainName;
    const fences = isMain || file.text.startsWith('---') ? findFences(file.text) : undefined;
    this.bodyStart = fences && (isMain || !fences.fault) ? fences.bodyStart : 0;
    this.markdown = new Markdown(file, this.bodyStart);
  }

  /** The text after the frontmatter. */
  get body(): string {
    return this.file.text.slice(this.bodyStart);
  }

  get mentions(): readonly Mention[] {
    return this.#mentions ?? finish(this.mentionsInSteps());
  }

  *mentionsInSteps(): Steps<readonly Mention[]> {
    const found = this.#mentions ?? (yield* findMentions(this, this.#files));
    // A request may have found them between two steps.
    return (this.#mentions ??= found);
  }

  get anchors(): readonly Anchor[] {
    return (this.#anchors ??= findAnchors(this.markdown, this.file.text));
  }
}
