import * as l10n from '@vscode/l10n';
import { measure } from '../../agents/measure';
import { SIDECAR_FIELDS, type SidecarField } from '../../agents/sidecarFields';
import { textFix } from '../../changes/change';
import { parseYamlFile } from '../../parse/yamlFile';
import type { YamlValue } from '../../parse/yamlValue';
import type { Skill } from '../../skill/skill';
import { sentences } from '../../text/sentences';
import { closest } from '../../text/similar';
import type { TextFile } from '../../text/textFile';
import { figure, quoted } from '../../text/wording';
import type { Report, Rule } from '../rule';
import { explainYamlFault, typeLabel } from '../yamlWording';

interface SidecarFile {
  readonly skill: Skill;
  readonly file: TextFile;
  readonly agent: string;
}

function* checkMap(
  map: Pick<YamlValue, 'entries' | 'span'>,
  prefix: string,
  sidecar: SidecarFile,
): Iterable<Report> {
  const { file, agent } = sidecar;
  const children = SIDECAR_FIELDS.filter(
    ({ path }) => path.startsWith(prefix) && !path.slice(prefix.length).includes('.'),
  );
  const fields = new Map(children.map((field) => [field.path.slice(prefix.length), field]));
  for (const { key, keySpan, value, isBroken } of map.entries) {
    const field = fields.get(key);
    const meant = field ? undefined : closest(key, fields.keys());
    if (field && !isBroken) yield* checkValue(field, value, sidecar);
    if (!meant) continue;
    fields.delete(meant);
    yield {
      file,
      span: keySpan,
      message: l10n.t('{agent} does not read {key}. Did you mean "{meant}"?', {
        agent,
        key: quoted(key),
        meant,
      }),
      fixes: [
        textFix(l10n.t('Change it to "{meant}"', { meant }), false, file, { span: keySpan, text: meant }),
      ],
    };
  }
  for (const [key, { required }] of fields) {
    if (required && !map.entries.some((entry) => entry.key === key))
      yield {
        file,
        span: map.span,
        message: l10n.t('{agent} ignores this entry, because it has no "{key}".', { agent, key }),
      };
  }
}

function* checkValue(field: SidecarField, value: YamlValue, sidecar: SidecarFile): Iterable<Report> {
  const { file, agent, skill } = sidecar;
  const { path } = field;
  const report = (message: string): Report => ({ file, span: value.span, message });
  const isText = field.type === 'string' && value.type !== 'list' && value.type !== 'map';
  if (value.type === 'null') {
    if (field.pattern && file.lineAround(value.span.start).includes('#'))
      yield report(
        l10n.t('"{path}" is empty, because # starts a YAML comment. Put the value in quotes.', { path }),
      );
  } else if (!isText && value.type !== field.type) {
    yield report(
      l10n.t('"{path}" must be {type}. As it is, {agent} ignores this whole file.', {
        path,
        type: typeLabel(field.type),
        agent,
      }),
    );
  } else if (field.maxLength && measure(value.text, 'code points') > field.maxLength) {
    yield report(
      l10n.t('"{path}" has more than {limit} characters, so {agent} ignores it.', {
        path,
        limit: figure(field.maxLength),
        agent,
      }),
    );
  } else if (field.pattern && !field.pattern.test(value.text) && !value.text.startsWith('../')) {
    yield report(
      l10n.t('"{path}" must be {expected}, or {agent} ignores it.', {
        path,
        expected: field.expected ?? field.pattern.source,
        agent,
      }),
    );
  } else if (field.pattern && value.text.includes('/') && !skill.stat(value.text)) {
    yield report(l10n.t('"{path}" names {text}, which does not exist.', { path, text: quoted(value.text) }));
  }
  if (value.type === 'map' && field.type === 'map') yield* checkMap(value, `${field.path}.`, sidecar);
  for (const item of field.type === 'list' ? value.items : [])
    if (item.type === 'map') yield* checkMap(item, `${field.path}[].`, sidecar);
}

export const sidecarField: Rule = {
  id: 'sidecar-field',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      'Codex reads more settings from `agents/openai.yaml`, and ignores a bad file or value with no message to the user.',
    ),
  flags: { files: { 'agents/openai.yaml': 'interface:\n  brand_color: blue\n' } },
  passes: { files: { 'agents/openai.yaml': 'interface:\n  brand_color: "#0055ff"\n' } },
  *check({ skill, targets }) {
    for (const { sidecar, label } of targets.agents) {
      const file = sidecar && skill.text(sidecar.path);
      if (!file) continue;
      const { entries, faults } = parseYamlFile(file);
      for (const fault of faults) {
        const type = SIDECAR_FIELDS.find(({ path }) => path.split('.').at(-1) === fault.key)?.type;
        const { what, advice, fix } = explainYamlFault(fault, file, { type });
        yield {
          file,
          span: fault.span,
          message: sentences(what, l10n.t('{agent} ignores this whole file.', { agent: label }), advice),
          fixes: fix && [fix],
        };
      }
      yield* checkMap({ entries, span: { start: 0, end: 0 } }, '', { skill, file, agent: label });
    }
  },
};
