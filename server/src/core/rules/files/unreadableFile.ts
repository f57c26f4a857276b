import * as l10n from '@vscode/l10n';
import { isMarkdown } from '../../skill/fileKinds';
import { spanAt } from '../../text/span';
import { quoted } from '../../text/wording';
import { UnreadableFile } from '../../files/readText';
import type { Rule } from '../rule';

export const unreadableFile: Rule = {
  id: 'unreadable-file',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      'SKILL.md and the documents it reaches must be UTF-8 text of at most 2 MB. Anything else is not checked, and never edited.',
    ),
  flags: { body: 'Read `references/notes.md`.', files: { 'references/notes.md': 'N\0o\0t\0e\0s\0' } },
  passes: { body: 'Read `references/notes.md`.', files: { 'references/notes.md': 'Notes' } },
  *check({ skill }) {
    if (skill.unreadable) {
      yield { span: spanAt(0), message: skill.unreadable.message };
      return;
    }
    if (skill.graph.isComplete) return;
    for (const path of skill.files.all) {
      const mention = isMarkdown(path) ? skill.graph.firstMentionOf(path) : undefined;
      const read = mention && skill.read(path);
      if (!mention || !(read instanceof UnreadableFile)) continue;
      // Sharing a document through a link is deliberate, and works where the skill lies now.
      const severity = skill.files.listing.links.has(path) || !skill.files.all.has(path) ? 'info' : 'warning';
      yield {
        file: mention.document.file,
        span: mention.span,
        severity,
        message: read.explain(quoted(path)),
      };
    }
  },
};
