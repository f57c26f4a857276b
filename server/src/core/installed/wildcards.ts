/** Only `*` and `?` are special. Not a regular expression, which a project's pattern could keep busy for hours. */
export function fitsWildcards(name: string, pattern: string): boolean {
  let star: { next: number; from: number } | undefined;
  let next = 0;
  for (let at = 0; at < name.length;) {
    if (pattern[next] === '*') star = { next: ++next, from: at };
    else if (pattern[next] === '?' || pattern[next] === name[at]) [next, at] = [next + 1, at + 1];
    else if (star) [next, at] = [star.next, ++star.from];
    else return false;
  }
  return /^\**$/.test(pattern.slice(next));
}
