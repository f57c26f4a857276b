/** Notifications and input boxes turn `[text](command:…)` into a link, and `$(name)` into an icon. A skill's text must stay text. */
export function inert(text: string): string {
  return text.replaceAll('](', ']\u200B(').replaceAll('$(', '$\u200B(');
}
