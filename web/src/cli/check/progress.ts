import type { CheckedFile, Stage } from '../../judge/check/checked-file.ts';
import { summaryOf } from '../../judge/check/summary.ts';
import { harmless, shortened, Terminal } from './terminal.ts';

const STAGES: Record<Stage, string> = {
  checking: 'Checking',
  tracing: 'Tracing',
  fixing: 'Looking for a fix for',
};
const BAR_WIDTH = 16;
const CLEAR_LINE = '\r\x1b[2K';

/** Shows on standard error how far the check is: one live line in a terminal, or else a log. */
export class Progress {
  readonly #files: string[];
  readonly #isLive = Boolean(process.stderr.isTTY) && process.env.TERM !== 'dumb';
  readonly #isLogged: boolean;
  readonly #running = new Map<number, Stage>();
  #done = 0;

  constructor(files: string[], mayLog: boolean) {
    this.#files = files.map(harmless);
    this.#isLogged = mayLog && !this.#isLive && files.length > 1;
  }

  enter(index: number, stage: Stage): void {
    this.#running.set(index, stage);
    this.#draw();
  }

  finish(index: number, checked: CheckedFile): void {
    this.#running.delete(index);
    this.#done++;
    this.#draw();
    if (!this.#isLogged) return;
    const { heading } = summaryOf(checked);
    process.stderr.write(
      `[${this.#done}/${this.#files.length}] ${this.#files[index]}: ${heading}\n`,
    );
  }

  /** Makes way for other output. The line comes back at the next change. */
  clear(): void {
    if (this.#isLive) process.stderr.write(CLEAR_LINE);
  }

  #draw(): void {
    if (!this.#isLive) return;
    const total = this.#files.length;
    const filled = Math.round((BAR_WIDTH * this.#done) / total);
    const bar = `${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${this.#done}/${total}  `;
    const jobs = [...this.#running].map(
      ([index, stage]) => `${STAGES[stage]} ${this.#files[index]}`,
    );
    const line = (total > 1 ? bar : '') + jobs.join(' · ');
    process.stderr.write(CLEAR_LINE + shortened(line, new Terminal(process.stderr).columns - 1));
  }
}
