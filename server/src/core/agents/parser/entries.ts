/** A top-level key with the lines under it, found without parsing. */
export interface Entry {
  readonly key: string | undefined;
  source: string;
}

const KEY = /^["']?([\w.-]+)["']?[ \t]*:/;

export function splitEntries(source: string): Entry[] {
  const entries: Entry[] = [];
  for (const line of source.split('\n')) {
    const key = KEY.exec(line)?.[1];
    const last = entries.at(-1);
    if (key === undefined && last) last.source += `\n${line}`;
    else entries.push({ key, source: line });
  }
  return entries;
}

export function indentOf(line: string): number {
  return line.search(/[^ \t]|$/);
}

/** Where the quoted text or bracketed collection that opens at `start` ends, if it does. */
export function endOfDelimited(source: string, start: number): number | undefined {
  const opener = source[start];
  if (opener === '"' || opener === "'") return endOfQuoted(source, start);
  let depth = 0;
  let previous = '';
  for (let index = start; index < source.length; index++) {
    const character = source.charAt(index);
    if ('[{'.includes(character)) depth++;
    else if (']}'.includes(character) && --depth === 0) return index + 1;
    else if (`"'`.includes(character) && '[{,:'.includes(previous)) {
      index = (endOfQuoted(source, index) ?? source.length) - 1;
    }
    if (character.trim()) previous = character;
  }
  return undefined;
}

function endOfQuoted(source: string, start: number): number | undefined {
  const quote = source[start];
  for (let index = start + 1; index < source.length; index++) {
    if (quote === '"' ? source[index] === '\\' : source.startsWith("''", index)) index++;
    else if (source[index] === quote) return index + 1;
  }
  return undefined;
}
