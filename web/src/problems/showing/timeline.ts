import { grouped } from '../../common/format.ts';
import { cellText, indexOf } from '../../engine/grid.ts';
import { type MultiSearch, recordMultiSearch } from '../../engine/multi-search.ts';
import { type DetailedRun, NO_ENTRY } from '../../engine/run.ts';
import type { Cell } from '../../engine/types.ts';
import type { Engine } from '../../engine/wasm.ts';
import { type ListingLanguage, type ListingLine, listingOf } from '../../listings/listing.ts';
import { Steps } from '../../searches/steps.ts';
import { everyPosition, type Grain, type Stops } from '../../timeline/grains.ts';
import { isDone } from '../../timeline/scene.ts';
import type { CellInfo, Frame, LegendKey, Timeline } from '../../timeline/timeline.ts';
import type { Input } from '../input.ts';
import { Boards } from './boards.ts';
import { entriesTo, entryIn, type Moment, neighboursAt } from './moment.ts';
import { queueAt } from './queue.ts';
import type { Showing } from './showing.ts';

/** What differs from the problem's own search and its words. */
export interface Departure extends Partial<Showing> {
  search?: MultiSearch;
  /** Shows all the layers on one board. */
  isMerged?: boolean;
}

/**
 * The timeline of a problem's search. Its positions are those of searches/steps.ts without the
 * check of the ends, which these problems never need. Links store them.
 */
export class ProblemTimeline implements Timeline {
  readonly run: DetailedRun;
  readonly lastPosition: number;
  readonly grains: Record<Grain, Stops>;
  readonly legend: LegendKey[];
  readonly #showing: Showing & Departure;
  readonly #input: Input;
  readonly #search: MultiSearch;
  readonly #steps: Steps;
  readonly #boards: Boards;

  constructor(engine: Engine, showing: Showing, input: Input, departure: Departure = {}) {
    const search = departure.search ?? showing.searchOf(input);
    this.#showing = { ...showing, ...departure };
    this.#input = input;
    this.#search = search;
    this.run = recordMultiSearch(engine, search);
    this.#steps = new Steps(this.run, this.#showing.popSteps, (run, pop) =>
      neighboursAt(search, run, pop),
    );
    this.#boards = new Boards(this.#showing, input, this.run);
    this.legend = showing.legend;
    this.lastPosition = this.#steps.lastPosition - 1;
    const { ringPops } = this.#steps.index;
    const positionOfPop = (pop: number) => this.#steps.positionOfPop(pop) - 1;
    this.grains = {
      ring: {
        label: 'Ring',
        count: ringPops.length,
        positionOf: (ring) => positionOfPop(ringPops[ring]),
      },
      cell: { label: 'Cell', count: this.run.pops, positionOf: positionOfPop },
      line: everyPosition('Line', this.lastPosition),
    };
  }

  get answer(): number {
    const { run } = this;
    const own = this.#showing.answerOf?.(this.momentAt(this.lastPosition));
    return own ?? (run.arrival === NO_ENTRY ? -1 : entryIn(run, run.arrival).distance);
  }

  momentAt(position: number): Moment {
    const state = this.#steps.stateAt(position === 0 ? 0 : position + 1);
    return { ...state, run: this.run, input: this.#input, search: this.#search };
  }

  frameAt(position: number, grain: Grain): Frame {
    const { captions, variables, isMerged, frontierAt = queueAt, listingStep } = this.#showing;
    const moment = this.momentAt(position);
    const { run, step, queued, popped, current, neighbour } = moment;
    const isBeforePop = popped < run.pops && position === this.grains.cell.positionOf(popped);
    const isRingStop = grain === 'ring' && isBeforePop && this.#steps.beginsRing(popped);
    const summary = popped === 0 ? 'begin' : 'cell';
    const subject = isRingStop ? 'ring' : isBeforePop && grain !== 'line' ? summary : step;
    const entry = current === NO_ENTRY ? undefined : entryIn(run, current);
    return {
      boards: isMerged
        ? [{ scene: this.#boards.merged(moment, isRingStop) }]
        : this.#boards.layered(moment, isRingStop),
      caption: captions[subject]?.(moment) ?? '',
      step: listingStep?.(moment) ?? step,
      variables: [
        ['row', entry?.cell[0]],
        ['col', entry?.cell[1]],
        ['dist', entry?.distance],
        ...(variables?.(moment) ?? []),
        ['r', neighbour?.[0]],
        ['c', neighbour?.[1]],
      ],
      current: entry,
      waiting: queued - popped,
      frontiers: () => [frontierAt(moment)],
      describe: (cell) => this.#infoOf(moment, cell),
    };
  }

  listing(language: ListingLanguage): ListingLine[] {
    const { listings, problem } = this.#showing;
    return listingOf(listings, language, this.run, problem.signature.name);
  }

  #infoOf({ run, queued, popped, search }: Moment, cell: Cell): CellInfo {
    const { removals = 0 } = search;
    const index = indexOf(run.grid, cell);
    const size = run.grid.cells.length;
    const entries = Array.from({ length: removals + 1 }, (_, at) => run.entryOf[at * size + index])
      .filter((entry) => entry !== NO_ENTRY && entry < queued)
      .sort((a, b) => a - b);
    const contents = this.#showing.contentsOf(this.#input);
    const name = `${cellText(cell)}: ${contents.nameOf(index, entries.length > 0)}`;
    if (entries.length === 0) return { text: name };
    const [key] = entries;
    const distances = entries.slice(0, 2).map((entry) => {
      const { distance, removed } = entryIn(run, entry);
      return `${grouped(distance)}${removals > 0 ? ` with ${removals - removed} left` : ''}`;
    });
    if (entries.length > 2) distances.push('…');
    if (removals > 0) return { text: `${name}, distance ${distances.join(', ')}`, key };
    const way = Int32Array.from(entriesTo(run, key), (entry) => run.cells[entry]);
    const progress = isDone(run, key, popped) ? 'done' : 'waiting';
    return { text: `${name}, distance ${distances[0]}, ${progress}`, key, way };
  }
}

/** The timeline of either of a problem's figures. */
export function timelineOf(
  engine: Engine,
  showing: Showing,
  input: Input,
  isComparison: boolean,
): Timeline {
  return isComparison
    ? showing.compare(engine, input)
    : new ProblemTimeline(engine, showing, input);
}
