import { PLAIN_TEXT, StoredItem } from '../../common/storage/stored-item.ts';
import {
  type Grade,
  merged,
  NO_PROGRESS,
  PROGRESS_FORMAT,
  type Progress,
  ROUND_FORMAT,
  type SavedRound,
} from './progress.ts';
import { ROUNDS, type Round } from './rounds.ts';

const progressItem = new StoredItem('ringwalk:practice', PROGRESS_FORMAT);
/** Each tab remembers its own level. */
const levelItem = new StoredItem('ringwalk:practice-level:1', PLAIN_TEXT, 'sessionStorage');
/** Each level has its own item, so tabs on different levels never overwrite each other. */
const roundItem = ({ id }: Round) => new StoredItem(`ringwalk:practice:${id}`, ROUND_FORMAT);

/** Grades and unfinished rounds. It keeps a copy in memory, for when storage refuses them. */
export class PracticeStore {
  progress = progressItem.read() ?? NO_PROGRESS;
  /** For each item that has been written, whether storage took the last write. */
  readonly #writes = new Map<Round | 'progress', boolean>();
  readonly #unfinished = new Map(ROUNDS.map((round) => [round, roundItem(round).read()]));

  /** Whether all the reader's work is in storage. Undefined until there has been some to store. */
  get isSaved(): boolean | undefined {
    return this.#writes.size === 0 ? undefined : [...this.#writes.values()].every(Boolean);
  }

  /** The level to open with: this tab's, or else one that is half done, or the first unsolved. */
  get openingRound(): Round {
    const chosen = levelItem.read();
    return (
      ROUNDS.find(({ id }) => id === chosen) ??
      ROUNDS.find((round) => this.#unfinished.get(round)?.actions.length) ??
      ROUNDS.find(({ id }) => !this.progress.grades[id]) ??
      ROUNDS[0]
    );
  }

  /** Calls `listener` when another tab changes the grades, or a round, which it is then given. */
  watch(listener: (round?: Round) => void): void {
    progressItem.watch((progress = NO_PROGRESS) => {
      this.progress = merged(this.progress, progress);
      listener();
    });
    for (const round of ROUNDS) {
      roundItem(round).watch((saved) => {
        this.#unfinished.set(round, saved);
        if (saved) listener(round);
      });
    }
  }

  /** The level as the reader left it, or else with the next unused grid. */
  load(round: Round): SavedRound {
    return this.#unfinished.get(round) ?? { deal: this.progress.deals, actions: [] };
  }

  save(round: Round, saved: SavedRound | undefined): void {
    this.#unfinished.set(round, saved);
    this.#writes.set(round, roundItem(round).write(saved));
    levelItem.write(saved && round.id);
  }

  /** Marks a grid as used, with a grade if it was solved. The level gets a new one next time. */
  finish(round: Round, deal: number, grade?: Grade): void {
    this.save(round, undefined);
    const news: Progress = { deals: deal + 1, grades: grade ? { [round.id]: grade } : {} };
    this.progress = merged(merged(progressItem.read() ?? NO_PROGRESS, this.progress), news);
    this.#writes.set('progress', progressItem.write(this.progress));
  }
}
