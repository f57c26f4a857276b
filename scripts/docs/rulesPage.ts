import { RULES } from '../../server/src/core/rules';
import type { AnyRule, Example } from '../../server/src/core/rules/rule';

const INTRO = `# Rules

<!-- Written by \`npm run generate\` from server/src/core/rules. A test runs every example. -->

| Severity | Means |
| --- | --- |
| error | Breaks a rule that the format requires, or a target agent rejects the skill or loses its text. |
| warning | Almost surely a mistake, or past a limit of the format. |
| info | Advice. Never fails CI. |

Each rule is listed with its highest severity; it reports lower where the harm is less. [skillwright.json](configuration.md) changes a severity or turns a rule off.
An example shows how a skill named \`demo\` differs from a sound one.

Skillwright is not a security scanner. \`hidden-text\` and \`encoded-command\` catch two known tricks; a skill without findings can still be harmful.`;

function shown(text: string): string {
  const visible = text.replace(
    /(?![\n\u200D])[\p{Cc}\p{Cf}]/gu,
    (character) => `<U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}>`,
  );
  const repeated = /^([^]*?)([^]{8,40}?)\2{20,}/.exec(`${visible} `);
  if (!repeated) return visible.trimEnd();
  const [, lead = '', unit = ''] = repeated;
  return `${lead}${unit.trimEnd()} … (${`${visible} `.split(unit).length - 1} times)`;
}

function exampleBlock({ folder, fields, body, files = {}, links = {}, agent }: Example): string {
  const parts = [
    agent && `(with --agent ${agent})`,
    folder && `(in the folder ${folder})`,
    fields && `---\n${shown(fields)}\n---`,
    body && shown(body),
    ...Object.entries(files).map(([path, text]) => `==> ${path}\n${shown(text)}`),
    ...Object.entries(links).map(([path, target]) => `==> ${path} is a link to ${target}`),
  ].filter(Boolean);
  return parts.length > 0 ? `\`\`\`\`text\n${parts.join('\n')}\n\`\`\`\`` : '';
}

function ruleSection({ id, subject, severity, why, flags, passes }: AnyRule): string {
  const good = exampleBlock(passes);
  return [
    `## ${id}`,
    subject === 'config'
      ? `${why()} It is always an **${severity}**.`
      : `${why()} Highest severity: **${severity}**.`,
    'Reported:',
    exampleBlock(flags),
    ...(good ? ['Fine:', good] : []),
  ].join('\n\n');
}

export function rulesPage(): string {
  const rules = RULES.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const index = ['error', 'warning', 'info'].map(
    (level) =>
      `- **${level}**: ${rules
        .filter(({ severity }) => severity === level)
        .map(({ id }) => `[${id}](#${id})`)
        .join(', ')}`,
  );
  return [INTRO, index.join('\n'), ...rules.map(ruleSection)].join('\n\n');
}
