import * as l10n from '@vscode/l10n';
import { figure } from '../core/text/wording';

const QUIET_MS = 1000;
const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 10_000;

const MESSAGES = {
  searching: (done: string): string => l10n.t('Looking for skills in {done} folders…', { done }),
  checking: (done: string, total: string): string =>
    l10n.t('Checking {done} of {total} skills…', { done, total }),
  fixing: (done: string, total: string): string =>
    l10n.t('Fixing {done} of {total} skills…', { done, total }),
};

type Activity = keyof typeof MESSAGES;

/** Says how far a long run is, on stderr: in place on a terminal, and now and then in a log. Short runs say nothing. */
export class Progress {
  readonly #activity: Activity;
  readonly #total: number;
  #done = 0;
  #hasShown = false;
  #nextAt = Date.now() + (process.stderr.isTTY ? QUIET_MS : LOG_INTERVAL_MS);

  constructor(activity: Activity, total = 0) {
    this.#activity = activity;
    this.#total = total;
  }

  step(): void {
    this.#done++;
    if (Date.now() < this.#nextAt) return;
    const { isTTY } = process.stderr;
    this.#nextAt = Date.now() + (isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
    this.#hasShown = true;
    const message = MESSAGES[this.#activity](figure(this.#done), figure(this.#total));
    process.stderr.write(message + (isTTY ? '\r' : '\n'));
  }

  end(): void {
    if (this.#hasShown && process.stderr.isTTY) process.stderr.clearLine(0);
  }
}
