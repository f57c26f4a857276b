import * as l10n from '@vscode/l10n';
import * as v from 'valibot';
import { AGENT_IDS, type AgentId } from '../agents/types';

export const CONFIG_FILE = 'skillwright.json';
const RULE_LEVELS = ['off', 'info', 'warning', 'error'] as const;
export type RuleLevel = (typeof RULE_LEVELS)[number];

export interface Layer {
  readonly targets?: AgentId[];
  readonly rules?: Record<string, RuleLevel | undefined>;
  readonly limits?: { readonly bodyLines?: number; readonly bodyTokens?: number };
  readonly allowedKeys?: string[];
}

export interface ConfigData extends Layer {
  readonly ignore?: string[];
  readonly templates?: string;
  readonly overrides?: (Layer & { readonly paths: string[] })[];
}

export interface RuleSummary {
  readonly id: string;
  readonly subject: string;
  readonly why: () => string;
}

function described<Schema extends v.GenericSchema>(
  schema: Schema,
  help: string,
): v.GenericSchema<v.InferInput<Schema> | undefined> {
  return v.optional(v.pipe(schema, v.description(help)));
}

/** The one definition of skillwright.json: it validates the file, and the JSON schema is generated from it. */
export function configSchema(rules: readonly RuleSummary[]): v.GenericSchema<ConfigData> {
  // The file has no say in the rules about itself.
  const settable = rules.filter(({ subject }) => subject !== 'config');
  const limit = v.pipe(v.number(), v.integer(), v.minValue(1));
  const globs = v.array(v.pipe(v.string(), v.minLength(1), v.maxLength(1000)));
  const layer = {
    targets: described(
      v.pipe(v.array(v.picklist(AGENT_IDS)), v.minLength(1)),
      l10n.t('The agents that the skills must work in. Without it, they follow from where each skill lies.'),
    ),
    rules: described(
      v.strictObject(
        Object.fromEntries(settable.map(({ id, why }) => [id, described(v.picklist(RULE_LEVELS), why())])),
      ),
      l10n.t('A severity for each rule, or "off".'),
    ),
    limits: described(
      v.strictObject({
        bodyLines: described(limit, l10n.t('The most lines a body may have. Default 500.')),
        bodyTokens: described(limit, l10n.t('The most tokens a body may have. Default 5,000.')),
      }),
      l10n.t('Limits on the body of SKILL.md.'),
    ),
    allowedKeys: described(
      v.array(v.string()),
      l10n.t('Frontmatter keys of your own, which no agent reads.'),
    ),
  };
  return v.strictObject({
    $schema: v.optional(v.string()),
    ...layer,
    ignore: described(
      globs,
      l10n.t('Globs, relative to this file, of skills and files that are not checked.'),
    ),
    templates: described(
      v.string(),
      l10n.t('A folder, relative to this file, with one skill template in each subfolder.'),
    ),
    overrides: described(
      v.array(
        v.strictObject({
          paths: v.pipe(
            globs,
            v.description(l10n.t('Globs, relative to this file, of the skill folders that this applies to.')),
          ),
          ...layer,
        }),
      ),
      l10n.t('Settings for some skills only. Later entries win.'),
    ),
  });
}

/** Every key that a schema knows, at any depth. */
export function keysOf(schema: v.GenericSchema): string[] {
  if ('wrapped' in schema) return keysOf(schema.wrapped as v.GenericSchema);
  if ('item' in schema) return keysOf(schema.item as v.GenericSchema);
  if (!('entries' in schema)) return [];
  return Object.entries(schema.entries as v.ObjectEntries).flatMap(([key, value]) => [key, ...keysOf(value)]);
}
