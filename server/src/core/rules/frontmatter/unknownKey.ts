import * as l10n from '@vscode/l10n';
import { FIELDS } from '../../agents/fields';
import { textFix, type Fix } from '../../changes/change';
import type { Frontmatter } from '../../parse/frontmatter';
import { quoteAsTyped } from '../../parse/yamlQuote';
import type { YamlEntry } from '../../parse/yamlValue';
import { closest } from '../../text/similar';
import { spanAt } from '../../text/span';
import type { TextFile } from '../../text/textFile';
import { quoted } from '../../text/wording';
import type { Report, Rule } from '../rule';

/** Common keys of authors' own that lie close to a real one. */
const NOT_MISSPELLINGS = new Set([
  'mode',
  'agents',
  'content',
  'contact',
  'date',
  'home',
  'icons',
  'colors',
  'models',
]);

/** The field that an unknown key was meant to be, unless that field is there too. */
export function meantKey(key: string, frontmatter: Frontmatter): string | undefined {
  const meant = FIELDS.has(key) || NOT_MISSPELLINGS.has(key) ? undefined : closest(key, FIELDS.keys());
  return meant && !frontmatter.entry(meant) ? meant : undefined;
}

/** `Use when: …` on an unindented line is valid YAML, but its author meant it to continue the value above. */
function asContinuation(entry: YamlEntry, above: YamlEntry | undefined, file: TextFile): Report | undefined {
  const isProse =
    above?.key === 'description' && above.value.type === 'string' && above.value.style === 'plain';
  if (!isProse || !/\s/.test(entry.key) || entry.value.style !== 'plain') return undefined;
  const span = { start: above.value.span.start, end: entry.value.span.end };
  const text = quoteAsTyped(file.slice(span).replace(/\n(?=\S)/g, '\n  '));
  return {
    span: entry.keySpan,
    severity: 'warning',
    message: l10n.t(
      'This line is not indented, so YAML takes {key} for a key and the description ends above it. Indent and quote it.',
      { key: quoted(entry.key) },
    ),
    fixes: [textFix(l10n.t('Make it part of the description'), false, file, { span, text })],
  };
}

/** Pasted text may be indented with spaces that YAML takes for letters, which makes a key of its own. */
function asOddIndent({ key, keySpan }: YamlEntry, file: TextFile): Report | undefined {
  const indent = /^(?! )\p{Zs}+/u.exec(key)?.[0];
  if (!indent || !file.text.startsWith(indent, keySpan.start)) return undefined;
  const span = spanAt(keySpan.start, indent.length);
  return {
    span,
    severity: 'warning',
    message: l10n.t(
      'These are no-break or wide spaces, which YAML takes for part of the key. Indent with ordinary spaces.',
    ),
    fixes: [textFix(l10n.t('Use ordinary spaces'), false, file, { span, text: ' '.repeat(indent.length) })],
  };
}

export const unknownKey: Rule = {
  id: 'unknown-key',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      "Agents silently ignore a key they do not know, so a misspelt one does nothing. A key that is no misspelling is only advice, and `allowedKeys` lists a team's own.",
    ),
  flags: { fields: 'disable_model_invocation: true' },
  passes: { fields: 'user-invocable: false' },
  *check({ skill: { frontmatter, main }, settings, targets, allowKey }) {
    for (const [index, entry] of frontmatter.entries.entries()) {
      const { key, keySpan: span } = entry;
      if (FIELDS.has(key) || settings.allowedKeys.includes(key) || (entry.isBroken && frontmatter.fenceFault))
        continue;
      const allow: Fix[] = allowKey
        ? [
            {
              title: l10n.t('Allow the key {key} in skillwright.json', { key: quoted(key) }),
              isSafe: false,
              change: () => allowKey(key),
            },
          ]
        : [];
      const meant = meantKey(key, frontmatter);
      const misplaced =
        asOddIndent(entry, main.file) ?? asContinuation(entry, frontmatter.entries[index - 1], main.file);
      if (misplaced) yield misplaced;
      else if (meant) {
        yield {
          span,
          severity: meant === 'name' || meant === 'description' ? 'error' : 'warning',
          message: l10n.t('No agent reads {key}, so it does nothing. Did you mean "{meant}"?', {
            key: quoted(key),
            meant,
          }),
          // Offered only: a key that starts to work changes what the skill does.
          fixes: [
            textFix(l10n.t('Change it to "{meant}"', { meant }), false, main.file, { span, text: meant }),
            ...allow,
          ],
        };
      } else if (!targets.agents.some(({ upload }) => upload)) {
        yield {
          span,
          severity: 'info',
          message: l10n.t('No known agent reads {key}. Keys of your own belong under "metadata".', {
            key: quoted(key),
          }),
          fixes: allow,
        };
      }
    }
  },
};
