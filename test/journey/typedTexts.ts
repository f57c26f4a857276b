export const SKILL_FOLDER = '.claude/skills/release-notes';

export const BUNDLED = {
  'references/style.md': '',
  'references/labels.md': '# Labels\n\n## Breaking changes\n',
  'references/术语.md': '# 术语\n',
  'scripts/collect.py': 'print()\n',
};

/** Nearly every line ends where some list could be open: on a trigger character, a key, a value or a snippet's name. */
export const TYPED = {
  'SKILL.md': `---
name: release-notes
description:
  Writes release notes. Use when asked for this skill
context: fork
agent: Explore
model: son
user-invocable: true
arguments: version
metadata:
  license: MIT
hooks:
---

# Release notes

Use this skill
for $version
and $ARGUMENTS
Run the script

\`\`\`sh
python3 \${CLAUDE_SKILL_DIR}/scripts/collect.py
git tag | grep rc$
echo $
#
\`\`\`

\`\`\`
ls scripts/
\`\`\`

## Output

checklist
It costs 5$
Look in references/
Read references/labels.md#
See [the labels](references/labels.md#breaking-changes)
Quote code with \`

[labels]: https://example.com/labels
术语见 references/术语.md
运行脚本：script

| reference\t| scripts/\t| $\t|
`,
  'references/style.md': `# Style

\`\`\`
Fixed: one line (past tense)
\`\`\`

Labels are in references/labels.md
The headings: labels.md#
Helpers are in ../scripts/
详见 references/
Quote code with \`

| script\t| references/\t|
`,
};

/** The list opens by itself where the language is `skill`. Otherwise it is asked for with Ctrl+Space. */
export const ON_PURPOSE = [
  { typed: '${CL', label: 'CLAUDE_SKILL_DIR', gives: '${CLAUDE_SKILL_DIR}' },
  {
    typed: 'See `references/la',
    label: 'labels.md',
    gives: 'See `references/labels.md',
  },
  { start: '---\n', typed: 'effort: me', label: 'medium', gives: 'effort: medium' },
  { start: '---\n', typed: 'when_', label: 'when_to_use', gives: 'when_to_use: ' },
  {
    typed: 'gotch',
    label: 'gotchas',
    gives: '## Gotchas\n\n- What looks true, but what is true. What to do instead.\n',
  },
];
