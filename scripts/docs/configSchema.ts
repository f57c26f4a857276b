import { toJsonSchema } from '@valibot/to-json-schema';
import { configSchema } from '../../server/src/core/config/schema';
import { RULES } from '../../server/src/core/rules';

export function configJsonSchema(): string {
  const schema = toJsonSchema(configSchema(RULES));
  return JSON.stringify(
    { ...schema, title: 'skillwright.json', allowComments: true, allowTrailingCommas: true },
    undefined,
    2,
  );
}
