import * as l10n from '@vscode/l10n';
import { element, host } from '../../pages/dom';
import { hintsForNamesakes } from '../../text/namesakes';
import type { PageRequest } from './pageMessages';

export interface Segment {
  readonly className: string;
  readonly size: number;
}

export interface Bar {
  readonly label: string;
  readonly segments: readonly Segment[];
  readonly value: string;
  readonly note?: string;
  /** A path that tells bars of one label apart. Without it, their lines do. */
  readonly place?: string;
  readonly title: string;
  readonly opens: { readonly file: string; readonly line?: number };
}

export function ask(request: PageRequest): void {
  host.postMessage(request);
}

export function totalOf(segments: readonly Segment[]): number {
  return segments.reduce((sum, { size }) => sum + size, 0);
}

/** Segments side by side, on a scale that ends at `max`, with a mark at `limit`. */
export function track(segments: readonly Segment[], max: number, limit?: number): HTMLElement {
  const share = (size: number): string => `${(100 * size) / Math.max(max, 1)}%`;
  const node = element('span', 'track');
  for (const { className, size } of segments.filter((each) => each.size > 0)) {
    node.appendChild(element('span', `segment ${className}`)).style.width = share(size);
  }
  if (limit !== undefined) node.appendChild(element('span', 'limit')).style.left = share(limit);
  return node;
}

/** A list of buttons that Tab enters once, and the arrow keys move through. */
export function buttonList(className: string, buttons: readonly HTMLElement[], current = 0): HTMLElement {
  const list = element('div', className, ...buttons);
  for (const [index, button] of buttons.entries()) button.tabIndex = index === current ? 0 : -1;
  list.addEventListener('keydown', (event) => {
    const at = buttons.findIndex((button) => button === event.target);
    const moves: Record<string, number> = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      Home: 0,
      End: buttons.length - 1,
    };
    const next = buttons[moves[event.key] ?? -1];
    if (!next) return;
    event.preventDefault();
    buttons[at]!.tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
  });
  return list;
}

export function barChart(id: string, bars: readonly Bar[]): HTMLElement {
  const max = bars.reduce((most, { segments }) => Math.max(most, totalOf(segments)), 0);
  const hints = hintsForNamesakes(bars, ({ label, place, opens: { file, line } }) => ({
    name: label,
    place: place ?? (line === undefined ? file : l10n.t('line {line}', { line: line + 1 })),
  }));
  const rows = bars.map((bar, index) => {
    const { label, segments, value, note, title, opens } = bar;
    const row = element(
      'button',
      'row',
      element('span', 'label', label, hints.has(bar) && element('span', 'quiet', ` ${hints.get(bar)}`)),
      track(segments, max),
      element('span', 'value', value),
      element('span', 'note quiet', note),
    );
    row.id = `${id}-${index}`;
    row.title = title;
    row.addEventListener('click', () => ask({ kind: 'open', ...opens }));
    return row;
  });
  return buttonList(bars.some(({ note }) => note) ? 'bars noted' : 'bars', rows);
}

export function legend(entries: readonly (readonly [className: string, text: string])[]): HTMLElement {
  return element(
    'p',
    'legend quiet',
    ...entries.map(([className, text]) =>
      element('span', '', element('span', `swatch segment ${className}`), text),
    ),
  );
}

/** Replaces the page and gives the focus back to the element with the same id. */
export function showPage(parts: readonly (HTMLElement | false)[]): void {
  const focused = document.hasFocus() && document.activeElement?.id;
  document.body.replaceChildren(...parts.filter((part) => part !== false));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
