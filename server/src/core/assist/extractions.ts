import * as l10n from '@vscode/l10n';
import type { Fix } from '../changes/change';
import { excerptAt } from '../changes/excerpt';
import { extractScript } from '../changes/extractScript';
import { extractSection } from '../changes/extractSection';
import type { SkillDocument } from '../skill/document';
import type { Skill } from '../skill/skill';
import type { Span } from '../text/span';

/** What could be moved out of a document at the selection. */
export function extractionsAt(skill: Skill, document: SkillDocument, selection: Span): Fix[] {
  // Text that left a reference would be two steps from SKILL.md.
  const excerpt = document === skill.main ? excerptAt(document, selection) : undefined;
  const titleFor = (path: string): string =>
    excerpt?.heading
      ? l10n.t('Extract section to {path}', { path })
      : l10n.t('Extract selection to {path}', { path });
  return [
    extractScript(skill, document, selection),
    excerpt && extractSection(skill, excerpt, titleFor),
  ].filter((fix) => fix !== undefined);
}
