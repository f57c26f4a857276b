import { figure } from '../core/text/wording';

const QUIET_MS = 1000;
const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 10_000;

/** Says how far a long run is, on stderr: in place on a terminal, and now and then in a log. Short runs say nothing. */
export class Progress {
  readonly #verb: string;
  readonly #total?: number;
  #done = 0;
  #hasShown = false;
  #nextAt = Date.now() + (process.stderr.isTTY ? QUIET_MS : LOG_INTERVAL_MS);

  /** Counts skills up to a total, or without one, folders. */
  constructor(verb: string, total?: number) {
    this.#verb = verb;
    this.#total = total;
  }

  step(): void {
    this.#done++;
    if (Date.now() < this.#nextAt) return;
    const { isTTY } = process.stderr;
    this.#nextAt = Date.now() + (isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS);
    this.#hasShown = true;
    const rest = this.#total === undefined ? 'folders' : `of ${figure(this.#total)} skills`;
    process.stderr.write(`${this.#verb} ${figure(this.#done)} ${rest}…${isTTY ? '\r' : '\n'}`);
  }

  end(): void {
    if (this.#hasShown && process.stderr.isTTY) process.stderr.clearLine(0);
  }
}
