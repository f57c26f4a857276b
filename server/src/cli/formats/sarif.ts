import { pathToFileURL } from 'node:url';
import { isAbsolute } from 'pathe';
import { version } from '../../../../package.json';
import { RULES } from '../../core/rules';
import { pathInCheckout, type Located } from './located';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' };

function uriOf(file: string): string {
  return isAbsolute(file) ? pathToFileURL(file).href : file.split('/').map(encodeURIComponent).join('/');
}

/** SARIF 2.1.0, as code-scanning services take it. */
export function asSarif(findings: readonly Located[]): object {
  const rules = RULES.map(({ id, why, severity }) => ({
    id,
    shortDescription: { text: id },
    fullDescription: { text: why() },
    help: { text: why() },
    defaultConfiguration: { level: LEVELS[severity] },
  }));
  const results = findings.map(
    ({ finding: { file, line, column, endLine, endColumn, rule, severity, message } }) => ({
      ruleId: rule,
      ruleIndex: rules.findIndex(({ id }) => id === rule),
      level: LEVELS[severity],
      // In a SARIF message `[text](target)` is a link, and a skill's text must stay text.
      message: { text: message.replace(/\[([^\]]*)\](?=\()/g, '\\[$1\\]') },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: uriOf(pathInCheckout(file)) },
            region: { startLine: line, startColumn: column, endLine, endColumn },
          },
        },
      ],
    }),
  );
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      { tool: { driver: { name: 'Skillwright', version, rules } }, columnKind: 'utf16CodeUnits', results },
    ],
  };
}
