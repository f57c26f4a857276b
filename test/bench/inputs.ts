// Skills made from a seed, out of the tokenizer's own vocabulary, so that no run is tuned to its input.
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import vocabulary from 'js-tiktoken/ranks/o200k_base';

const TOKENS = vocabulary.bpe_ranks
  .split(' ')
  .slice(2)
  .map((token) => Buffer.from(token, 'base64').toString());
const LANGUAGES = {
  English: { words: TOKENS.filter((token) => /^ [a-z]+$/.test(token)), stop: '.' },
  Chinese: { words: TOKENS.filter((token) => /^\p{sc=Han}+$/u.test(token)), stop: '。' },
};

export function textMaker(seed, language = 'English') {
  const { words, stop } = LANGUAGES[language];
  let state = seed;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  // The vocabulary is in order of frequency, and this follows Zipf's law.
  const word = () => words[Math.floor(words.length ** random()) - 1];
  const phrase = (count) => Array.from({ length: count }, word).join('').trim();
  const sentence = () => phrase(6 + Math.floor(random() * 12)) + stop;
  const section = (index) => `## ${phrase(3)} ${index}

${sentence()}
${sentence()}

- ${sentence()}
- \`${phrase(1)}\`: ${sentence()}
- ${sentence()}

Read ${index % 2 ? `[${phrase(2)}](references/guide.md)` : '`references/notes.md`'}.

\`\`\`bash
python3 scripts/run.py --step ${index}
\`\`\`

| ${phrase(1)} | ${phrase(1)} |
| --- | --- |
| ${phrase(2)} | ${sentence()} |

${sentence()}`;
  const body = (lines) =>
    Array.from({ length: Math.ceil(lines / 20) }, (_, index) => section(index).split('\n'))
      .flat()
      .slice(0, lines)
      .join('\n');
  return { random, sentence, body };
}

export function skillFiles(name, lines, { sentence, body }) {
  const reference = () => `# Reference\n\n${Array.from({ length: 80 }, sentence).join('\n')}\n`;
  return {
    'references/guide.md': reference(),
    'references/notes.md': reference(),
    'scripts/run.py': 'print()\n',
    'SKILL.md': `---\nname: ${name}\ndescription: ${sentence()} ${sentence()}\n---\n${body(lines)}\n`,
  };
}

/** Writes `count` skills into a skills folder. Without `lines`, each has from 40 to 400. */
export function writeSkills(folder, { count = 1, lines, language, seed }) {
  const maker = textMaker(seed, language);
  for (let index = 0; index < count; index++) {
    const files = skillFiles(`skill-${index}`, lines ?? 40 + Math.floor(maker.random() * 360), maker);
    writeFiles(join(folder, `skill-${index}`), files);
  }
}

function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

/** Writes one skill with `count` documents, each in a folder of its own and reached by the path that `mentionOf` gives. */
export function writeWideSkill(folder, count, mentionOf) {
  const numbers = Array.from({ length: count }, (_, index) => index);
  const body = numbers.map((number) => `- Read \`${mentionOf(number)}\`.`).join('\n');
  writeFiles(join(folder, 'wide'), {
    'SKILL.md': `---\nname: wide\ndescription: Sorts invoices. Use when asked.\n---\n${body}\n`,
    ...Object.fromEntries(
      numbers.map((number) => [`references/topic-${number}/part-${number}.md`, '# Part\n']),
    ),
  });
  return folder;
}

/** Copies `count` skills of a corpus into a skills folder. A name that is taken gets a number. */
export function installSkills(folder, corpus, count) {
  const roots = readdirSync(corpus, { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path) === 'SKILL.md')
    .map((path) => join(corpus, dirname(path)))
    .sort();
  for (let index = 0; index < count; index++) {
    const root = roots[index % roots.length];
    const place = join(folder, basename(root));
    cpSync(root, existsSync(place) ? `${place}-${index}` : place, { recursive: true });
  }
}
