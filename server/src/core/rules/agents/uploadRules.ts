import * as l10n from '@vscode/l10n';
import { reasonNotToPack } from '../../skill/leaveOut';
import { figure, listed, quoted } from '../../text/wording';
import { meantKey } from '../frontmatter/unknownKey';
import type { Rule } from '../rule';

export const uploadRules: Rule = {
  id: 'upload-rules',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      "An upload to claude.ai or the API takes only the format's own keys, no reserved word in the name, and a limited number and size of files. Checked only when `claude-ai` is a target.",
    ),
  flags: { fields: 'context: fork', agent: 'claude-ai' },
  passes: { fields: 'context: fork', agent: 'claude-code' },
  *check({ skill, targets }) {
    const { frontmatter, files, main } = skill;
    for (const { label, upload } of targets.agents) {
      if (!upload) continue;
      for (const { key, keySpan } of frontmatter.entries) {
        if (upload.allowedKeys.includes(key) || upload.allowedKeys.includes(meantKey(key, frontmatter) ?? ''))
          continue;
        yield {
          span: keySpan,
          message: l10n.t(
            '{agent} rejects a skill with the key {key}. Remove it, or move it under "metadata".',
            { agent: label, key: quoted(key) },
          ),
        };
      }
      const name = frontmatter.text('name');
      const reserved = upload.reservedWords.filter((word) => name?.value.toLowerCase().includes(word));
      if (name && reserved.length > 0) {
        yield {
          span: name.span,
          message: l10n.t('{agent} rejects a name that contains {reserved}. Rename the skill.', {
            agent: label,
            reserved: listed(reserved.map((word) => `"${word}"`)),
          }),
        };
      }
      const span = main.file.lines.spanOf(0);
      // A link may lead out of the skill. Packing checks again, on exactly what goes into the zip.
      const shipped = [...files.all].filter(
        (path) => !files.listing.links.has(path) && !reasonNotToPack(path),
      );
      if (shipped.length > upload.maxFiles) {
        yield {
          span,
          message: l10n.t(
            "The skill has {count} files. By users' reports, {agent} takes at most {limit}. Merge or remove some.",
            { count: figure(shipped.length), agent: label, limit: upload.maxFiles },
          ),
        };
      }
      const bytes = shipped.reduce((sum, path) => sum + (skill.stat(path)?.size ?? 0), 0);
      if (bytes >= upload.maxBytes) {
        yield {
          span,
          message: l10n.t(
            "The skill's files come to {bytes} bytes, and an upload must stay under {limit}. Remove the largest.",
            { bytes: figure(bytes), limit: figure(upload.maxBytes) },
          ),
        };
      }
    }
  },
};
