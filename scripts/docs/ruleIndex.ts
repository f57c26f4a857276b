import { readdirSync, readFileSync } from 'node:fs';

const RULES_FOLDER = 'server/src/core/rules';

/** The list of all rules, found in the files that declare them. */
export function ruleIndex(): string {
  const rules = readdirSync(RULES_FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => file.replaceAll('\\', '/'))
    .sort()
    .flatMap((file) => {
      const name = /^export const (\w+): Rule(?:<'\w+'>)? =/m.exec(
        readFileSync(`${RULES_FOLDER}/${file}`, 'utf8'),
      )?.[1];
      return name ? [{ name, module: `./${file.slice(0, -3)}` }] : [];
    });
  return [
    '// Written by `npm run generate`.',
    ...rules.map(({ name, module }) => `import { ${name} } from '${module}';`),
    "import type { AnyRule } from './rule';",
    '',
    `export const RULES: readonly AnyRule[] = [${rules.map(({ name }) => name).join(', ')}];`,
  ].join('\n');
}
