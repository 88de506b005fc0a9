import { grouped } from '../common/format.ts';
import { cellAt, cellText, indexOf, isWall, sameCell, sizeOf } from '../engine/grid.ts';
import { resolveQuery } from '../engine/query.ts';
import { record } from '../engine/recording.ts';
import { distanceOf, lengthOf, NO_ENTRY, type Run, wayTo } from '../engine/run.ts';
import type { Cell, Grid, Options, SearchResult } from '../engine/types.ts';
import type { Engine } from '../engine/wasm.ts';
import { type ListingLanguage, type ListingLine, listingOf } from '../listings/listing.ts';
import { everyPosition, type Grain, type Stops } from '../timeline/grains.ts';
import { type Flag, isDone, latestEntry, type Scene } from '../timeline/scene.ts';
import type { CellInfo, Frame, Timeline } from '../timeline/timeline.ts';
import type { Search } from './search.ts';
import { cellOfEntry, type SearchState, Steps } from './steps.ts';

/** A longer way from the start to the pointed cell would take more than a frame to trace. */
const LONGEST_WAY = 2 ** 16;

export function recordTimeline(
  engine: Engine,
  search: Search,
  grid: Grid,
  options?: Options,
): SearchTimeline {
  const { rules } = resolveQuery(sizeOf(grid), options);
  return new SearchTimeline(search, record(engine, grid, options, search.plan(rules)));
}

const timelines = new WeakMap<Run, SearchTimeline>();

/** Returns the same timeline for a run each time, so that a player keeps its position. */
export function cachedTimeline(search: Search, run: Run): SearchTimeline {
  const timeline = timelines.get(run) ?? new SearchTimeline(search, run);
  timelines.set(run, timeline);
  return timeline;
}

/** The timeline of a run that the engine recorded. */
export class SearchTimeline implements Timeline {
  readonly search: Search;
  readonly run: Run;
  readonly steps: Steps;
  readonly lastPosition: number;
  readonly grains: Record<Grain, Stops>;
  readonly result: SearchResult;

  constructor(search: Search, run: Run) {
    const steps = new Steps(run, search.popSteps);
    const { lastPosition } = steps;
    const { ringPops } = steps.index;
    this.search = search;
    this.run = run;
    this.steps = steps;
    this.lastPosition = lastPosition;
    this.result = resultOf(run);
    this.grains = {
      ring: {
        label: 'Ring',
        count: ringPops.length,
        positionOf: (ring) => steps.positionOfPop(ringPops[ring]),
      },
      cell: { label: 'Cell', count: run.pops, positionOf: (pop) => steps.positionOfPop(pop) },
      line: everyPosition('Line', lastPosition),
    };
  }

  frameAt(position: number, grain: Grain): Frame {
    const { run, search, steps } = this;
    const state = steps.stateAt(position);
    const { step, queued, popped, current, neighbour } = state;
    const isBeforePop = popped < run.pops && position === steps.positionOfPop(popped);
    const isRingStop = grain === 'ring' && isBeforePop && steps.beginsRing(popped);
    const summary = popped === 0 ? 'begin' : 'cell';
    const subject = isRingStop ? 'ring' : isBeforePop && grain !== 'line' ? summary : step;
    const lastPopped =
      current === NO_ENTRY
        ? undefined
        : { cell: cellOfEntry(run, current), distance: distanceOf(run, current) };
    return {
      boards: [{ scene: sceneOf(state, isRingStop) }],
      caption: search.captions[subject]?.(state) ?? '',
      step,
      variables: [
        ['row', lastPopped?.cell[0]],
        ['col', lastPopped?.cell[1]],
        ['dist', lastPopped?.distance],
        ['r', neighbour?.[0]],
        ['c', neighbour?.[1]],
      ],
      current: lastPopped,
      waiting: queued - popped,
      frontiers: () => search.frontiers(state),
      describe: (cell) => infoOf(state, cell),
    };
  }

  listing(language: ListingLanguage): ListingLine[] {
    return listingOf(this.search.listings, language, this.run);
  }
}

/** The path is built when it is first read: on a large grid it may have millions of cells. */
function resultOf(run: Run): SearchResult {
  let path: Cell[] | undefined;
  return {
    length: lengthOf(run),
    get path() {
      path ??= Array.from(run.path, (index) => cellAt(run.grid, index));
      return path;
    },
  };
}

function sceneOf(state: SearchState, isRingStop: boolean): Scene {
  const { run, step, queued, popped, current, neighbour, isLast, rings } = state;
  const { grid, start, goal, outcome } = run;
  const flags: Flag[] = [];
  if (neighbour) {
    const kind = step === 'queued' || step === 'met' ? 'accept' : 'reject';
    flags.push({ kind, cell: neighbour, from: cellOfEntry(run, current) });
  } else if (step !== 'ready' && outcome.endsWith('blocked')) {
    flags.push({ kind: 'reject', cell: outcome === 'startBlocked' ? start : goal });
  }
  return {
    grid,
    start,
    goal,
    marks: { ...run, rings, queued, popped, current: isLast || isRingStop ? undefined : current },
    lines: isLast && outcome === 'found' ? [{ kind: 'path', cells: run.path }] : [],
    flags,
  };
}

function infoOf({ run, queued, popped, isLast }: SearchState, cell: Cell): CellInfo {
  const roles = [sameCell(cell, run.start) && 'start', sameCell(cell, run.goal) && 'goal'];
  const name = [cellText(cell), ...roles.filter(Boolean)].join(', ');
  if (isWall(run.grid, cell)) return { text: `${name}: wall` };
  const entry = latestEntry(run, indexOf(run.grid, cell), queued);
  if (entry === NO_ENTRY) return { text: `${name}: open, not reached${isLast ? '' : ' yet'}` };

  const [distance, parent] = [distanceOf(run, entry), run.parents[entry]];
  const from = parent === NO_ENTRY ? '' : ` from ${cellText(cellOfEntry(run, parent))}`;
  const pop = run.popOf?.[entry] ?? entry;
  const waiting = run.popOf ? 'waiting' : `place ${grouped(entry - popped + 1)} in the queue`;
  const progress = isDone(run, entry, popped) ? `pop ${grouped(pop + 1)}` : waiting;
  return {
    text: `${name}: distance ${grouped(distance)}${from}, ${progress}`,
    key: entry,
    way: distance <= LONGEST_WAY ? wayTo(run, entry) : undefined,
  };
}
