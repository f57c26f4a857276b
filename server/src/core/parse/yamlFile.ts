import * as l10n from '@vscode/l10n';
import type { TextFile } from '../text/textFile';
import { exceededYamlLimit, yamlLimitLabel } from './yamlBounds';
import { parseYamlMap, type YamlMap } from './yamlMap';

/** A whole file of `key: value` YAML. */
export function parseYamlFile({ text }: TextFile): YamlMap {
  const limit = exceededYamlLimit(text);
  if (!limit) return parseYamlMap(text, { start: 0, end: text.length });
  return {
    entries: [],
    faults: [
      {
        kind: 'other',
        span: { start: 0, end: 0 },
        detail: l10n.t('it has more than {limit}', { limit: yamlLimitLabel(limit) }),
      },
    ],
  };
}
