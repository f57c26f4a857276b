import { measure } from '../../agents/measure';
import { SIDECAR_FIELDS, type SidecarField } from '../../agents/sidecarFields';
import { textFix } from '../../changes/change';
import { parseYamlFile } from '../../parse/yamlFile';
import type { YamlValue } from '../../parse/yamlValue';
import type { Skill } from '../../skill/skill';
import { closest } from '../../text/similar';
import type { TextFile } from '../../text/textFile';
import { figure, quoted } from '../../text/wording';
import type { Report, Rule } from '../rule';
import { explainYamlFault, TYPE_NAMES } from '../yamlWording';

interface Place {
  readonly skill: Skill;
  readonly file: TextFile;
  readonly agent: string;
}

function* checkMap(map: Pick<YamlValue, 'entries' | 'span'>, prefix: string, place: Place): Iterable<Report> {
  const { file, agent } = place;
  const children = SIDECAR_FIELDS.filter(
    ({ path }) => path.startsWith(prefix) && !path.slice(prefix.length).includes('.'),
  );
  const fields = new Map(children.map((field) => [field.path.slice(prefix.length), field]));
  for (const { key, keySpan, value, isBroken } of map.entries) {
    const field = fields.get(key);
    const meant = field ? undefined : closest(key, fields.keys());
    if (field && !isBroken) yield* checkValue(field, value, place);
    if (!meant) continue;
    fields.delete(meant);
    yield {
      file,
      span: keySpan,
      message: `${agent} does not read ${quoted(key)}. Did you mean "${meant}"?`,
      fixes: [textFix(`Change it to "${meant}"`, false, file, { span: keySpan, text: meant })],
    };
  }
  for (const [key, { required }] of fields) {
    if (required && !map.entries.some((entry) => entry.key === key))
      yield { file, span: map.span, message: `${agent} ignores this entry, because it has no "${key}".` };
  }
}

function* checkValue(field: SidecarField, value: YamlValue, place: Place): Iterable<Report> {
  const { file, agent, skill } = place;
  const report = (message: string): Report => ({
    file,
    span: value.span,
    message: `"${field.path}" ${message}`,
  });
  const isText = field.type === 'string' && value.type !== 'list' && value.type !== 'map';
  if (value.type === 'null') {
    if (field.pattern && file.lineAround(value.span.start).includes('#'))
      yield report(`is empty, because # starts a YAML comment. Put the value in quotes.`);
  } else if (!isText && value.type !== field.type) {
    yield report(`must be ${TYPE_NAMES[field.type]}. As it is, ${agent} ignores this whole file.`);
  } else if (field.maxLength && measure(value.text, 'code points') > field.maxLength) {
    yield report(`has more than ${figure(field.maxLength)} characters, so ${agent} ignores it.`);
  } else if (field.pattern && !field.pattern.test(value.text) && !value.text.startsWith('../')) {
    yield report(`must be ${field.expected}, or ${agent} ignores it.`);
  } else if (field.pattern && value.text.includes('/') && !skill.stat(value.text)) {
    yield report(`names ${quoted(value.text)}, which does not exist.`);
  }
  if (value.type === 'map' && field.type === 'map') yield* checkMap(value, `${field.path}.`, place);
  for (const item of field.type === 'list' ? value.items : [])
    if (item.type === 'map') yield* checkMap(item, `${field.path}[].`, place);
}

export const sidecarField: Rule = {
  id: 'sidecar-field',
  severity: 'warning',
  why: 'Codex reads more settings from `agents/openai.yaml`, and ignores a bad file or value with no message to the user.',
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
          message: `${what} ${label} ignores this whole file. ${advice}`,
          fixes: fix && [fix],
        };
      }
      yield* checkMap({ entries, span: { start: 0, end: 0 } }, '', { skill, file, agent: label });
    }
  },
};
