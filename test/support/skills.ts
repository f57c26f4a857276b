export const DESCRIPTION = 'Sorts invoices. Use when asked to file them.';

/** A sound SKILL.md. `fields` are added to its frontmatter, and replace its name or description if they set one. */
export function skillText({ name = 'demo', fields = '', body = 'Sort the invoices.' } = {}) {
  const lines = [
    !/^name\b/m.test(fields) && `name: ${name}`,
    !/^description\b/m.test(fields) && `description: ${DESCRIPTION}`,
    fields,
  ];
  return `---\n${lines.filter(Boolean).join('\n')}\n---\n\n${body}\n`;
}
