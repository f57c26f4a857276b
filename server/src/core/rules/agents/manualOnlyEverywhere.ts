import * as l10n from '@vscode/l10n';
import type { Sidecar } from '../../agents/profileTypes';
import { edit, Refusal, type Change } from '../../changes/change';
import { parseYamlFile } from '../../parse/yamlFile';
import { readingOf } from '../../skill/readings';
import type { Skill } from '../../skill/skill';
import { insertAt } from '../../text/edit';
import type { Rule } from '../rule';

const MANUAL_ONLY = 'disable-model-invocation';

/** Sets the sidecar's switch to false, keeping all else that is in the file. */
function forbidImplicitUse(skill: Skill, { path, implicitUseKey }: Sidecar): Change {
  const [section = '', key = ''] = implicitUseKey.split('.');
  const line = `${key}: false`;
  if (!skill.files.kindOf(path))
    return [{ kind: 'write', path: skill.pathOf(path), content: `${section}:\n  ${line}\n` }];
  const file = skill.text(path);
  const map = file && parseYamlFile(file);
  if (!file || !map || map.faults.length > 0 || file.text.trimStart().startsWith('{'))
    throw new Refusal(l10n.t('{path} cannot be edited safely.', { path }));
  const parent = map.entries.find((entry) => entry.key === section)?.value;
  if (!parent)
    return [
      edit(
        file,
        insertAt(file.text.length, `${/(?:^|\n)$/.test(file.text) ? '' : '\n'}${section}:\n  ${line}\n`),
      ),
    ];
  const existing = parent.entries.find((entry) => entry.key === key);
  if (existing)
    return [
      edit(file, { span: { start: existing.keySpan.start, end: existing.value.span.end }, text: line }),
    ];
  const first = parent.entries[0]?.keySpan.start;
  if (first === undefined) return [edit(file, { span: parent.span, text: `\n  ${line}` })];
  const separator =
    parent.style === 'flow' ? ', ' : `\n${' '.repeat(file.lines.positionAt(first).character)}`;
  return [edit(file, insertAt(first, line + separator))];
}

export const manualOnlyEverywhere: Rule = {
  id: 'manual-only-everywhere',
  subject: 'skill',
  severity: 'info',
  why: () => l10n.t('Codex ignores `disable-model-invocation`. Its own switch is in `agents/openai.yaml`.'),
  flags: { fields: `${MANUAL_ONLY}: true` },
  passes: {
    fields: `${MANUAL_ONLY}: true`,
    files: { 'agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n' },
  },
  *check({ skill, targets }) {
    if (!skill.frontmatter.isTrue(MANUAL_ONLY)) return;
    for (const profile of targets.agents) {
      const { sidecar, label } = profile;
      if (!sidecar || readingOf(skill, profile).status !== 'listed') continue;
      yield {
        span: skill.frontmatter.entry(MANUAL_ONLY)!.keySpan,
        message: l10n.t(
          '{agent} ignores this key and still offers the skill to the model. Set {key} to false in {path}.',
          { agent: label, key: sidecar.implicitUseKey, path: sidecar.path },
        ),
        fixes: [
          {
            title: l10n.t('Make it manual-only in {path}', { path: sidecar.path }),
            isSafe: false,
            change: () => forbidImplicitUse(skill, sidecar),
          },
        ],
      };
    }
  },
};
