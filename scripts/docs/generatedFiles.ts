import { format, resolveConfig } from 'prettier';
import { ruleIndex } from './ruleIndex';

/** Each generated file with its writer. Those that use the rules load them late, after the index is written. */
export const GENERATED_FILES: Record<string, () => string | Promise<string>> = {
  'server/src/core/rules/index.ts': ruleIndex,
  'docs/rules.md': async () => (await import('./rulesPage')).rulesPage(),
  'docs/agents.md': async () => (await import('./agentsPage')).agentsPage(),
  'schemas/skillwright.schema.json': async () => (await import('./configSchema')).configJsonSchema(),
};

export async function generate(path: string): Promise<string> {
  return format(await GENERATED_FILES[path]!(), { ...(await resolveConfig(path)), filepath: path });
}
