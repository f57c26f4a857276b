import type { Steps } from '../files/files';
import type { SkillDocument } from './document';
import { isMarkdown } from './fileKinds';
import type { SkillFiles } from './files';
import type { Mention } from './mentions';
import { matchPattern } from './resolve';

/** The files that a mention leads an agent to. */
export function filesOf({ state, target }: Mention, files: SkillFiles): readonly string[] {
  if (state === 'file' || state === 'wrong-case') return [target];
  if (state === 'folder') return files.under(target);
  return state === 'pattern' ? matchPattern(target, files) : [];
}

/** What an agent can reach from SKILL.md, and by which shortest route. */
export class ReferenceGraph {
  /** SKILL.md, then the Markdown files it reaches, nearest first. */
  readonly documents: SkillDocument[];
  /** Every mention in those documents. */
  readonly mentions: Mention[] = [];
  /** False when a reached document could not be read, so that more may be reachable than is known. */
  isComplete = true;
  readonly #reachedBy = new Map<string, Mention | undefined>();

  constructor(main: SkillDocument) {
    this.documents = [main];
    this.#reachedBy.set(main.path, undefined);
  }

  /** Fills the graph, one document at a time. */
  *follow(files: SkillFiles, documentAt: (path: string) => SkillDocument | undefined): Steps<this> {
    // Mentions of one folder, or of patterns that mean the same, share a list.
    const followed = new Set<readonly string[]>();
    for (const document of this.documents) {
      for (const mention of yield* document.mentionsInSteps()) {
        this.mentions.push(mention);
        const paths = filesOf(mention, files);
        if (followed.has(paths)) continue;
        if (paths.length > 1) followed.add(paths);
        for (const path of paths) {
          if (this.#reachedBy.has(path)) continue;
          this.#reachedBy.set(path, mention);
          // A nested skill's documents are checked as that skill's.
          if (!isMarkdown(path) || files.belongsToNestedSkill(path)) continue;
          const reached = documentAt(path);
          if (reached) this.documents.push(reached);
          else this.isComplete = false;
          yield;
        }
      }
      yield;
    }
    return this;
  }

  reaches(path: string): boolean {
    return this.#reachedBy.has(path);
  }

  /** The mentions that lead from SKILL.md to a file: one when SKILL.md names it, more for a chain. */
  routeTo(path: string): Mention[] {
    const route: Mention[] = [];
    for (let step = this.#reachedBy.get(path); step; step = this.#reachedBy.get(step.document.path))
      route.push(step);
    return route.reverse();
  }

  /** The mention by which a file is first reached. */
  firstMentionOf(path: string): Mention | undefined {
    return this.#reachedBy.get(path);
  }
}
