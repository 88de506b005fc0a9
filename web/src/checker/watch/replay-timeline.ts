import { cellText, contains, indexOf, isWall } from '../../engine/grid.ts';
import type { Cell } from '../../engine/types.ts';
import type { Finding } from '../../judge/diagnosis/finding.ts';
import { type Replay, ReplayReader, type ReplayState } from '../../judge/replay/replay.ts';
import {
  countWhile,
  everyPosition,
  type Grain,
  positionOfStop,
  stopsAt,
} from '../../timeline/grains.ts';
import type { Scene } from '../../timeline/scene.ts';
import { type Frame, type Panel, sceneAt, type Timeline } from '../../timeline/timeline.ts';
import { endCaption, lineCaption, popCaption } from './replay-captions.ts';
import { ReplayScenes } from './replay-scenes.ts';

const COUNTED_FINDINGS: Finding['kind'][] = ['queued-often', 'every-path'];

export interface ReplayExtras {
  /** The problem's picture of the input, on which the run is drawn. */
  picture?: Scene;
  /** Playing waits at its step, where its cell is circled. Repeated work is counted on a second board. */
  finding?: Finding;
  /** A search to show on the second board. It keeps up with the replay, pop for pop. */
  right?: Timeline;
}

/** A user's own run. Position 0 is before the call, and position n is just after its nth step. */
export class ReplayTimeline implements Timeline {
  readonly lastPosition: number;
  readonly grains: Timeline['grains'];
  /** The position of the finding, if there is one. */
  readonly pauses: number[];
  readonly #replay: Replay;
  readonly #extras: ReplayExtras;
  readonly #reader: ReplayReader;
  readonly #scenes: ReplayScenes;
  readonly #counts?: Panel;
  /** The positions just before each pop. */
  readonly #popStops: number[];

  constructor(replay: Replay, extras: ReplayExtras = {}) {
    const { finding, picture = { grid: replay.grid } } = extras;
    this.#replay = replay;
    this.#extras = extras;
    this.#reader = new ReplayReader(replay);
    this.#scenes = new ReplayScenes(replay, picture);
    this.lastPosition = replay.recording.steps.length;
    this.pauses = finding ? [finding.step + 1] : [];
    this.#popStops = [...new Set(replay.pops)].filter((step) => step > 0);
    this.grains = { line: everyPosition('Step', this.lastPosition) };
    const isRecursion = replay.order === 'recursion';
    if (this.#popStops.length > 0) {
      this.grains.cell = stopsAt(isRecursion ? 'Call' : 'Pop', this.#popStops);
    }
    if (finding && COUNTED_FINDINGS.includes(finding.kind)) {
      const title = isRecursion ? 'Times explored' : 'Times queued';
      this.#counts = { scene: this.#scenes.counts(), title };
    }
  }

  /** Undefined before the first step. At the finding, the line is the one that it names. */
  stateAt(position: number): ReplayState | undefined {
    if (position === 0) return undefined;
    const state = this.#reader.stateAt(position - 1);
    const { finding } = this.#extras;
    return finding?.step === position - 1 ? { ...state, line: finding.line } : state;
  }

  frameAt(position: number, grain: Grain): Frame {
    const step = position - 1;
    const state = position > 0 ? this.#reader.stateAt(step) : undefined;
    const scene = state ? this.#scenes.sceneAt(step, state) : this.#scenes.empty;
    const cell = position === this.pauses[0] ? this.#extras.finding?.cell : undefined;
    if (cell && contains(scene.grid, cell)) scene.flags?.push({ kind: 'hint', cell });
    const own: Panel = { scene, title: 'Your code' };
    const other = this.#rightAt(position) ?? this.#counts;
    return {
      boards: other ? [own, other] : [own],
      caption: state ? this.#captionAt(position, grain, state) : 'Your code is about to run.',
      waiting: state?.waiting.length,
      frontiers: this.#replay.order && (() => this.#scenes.frontiers(state)),
      describe: (cell) => ({ text: this.#describe(cell, state) }),
    };
  }

  #captionAt(position: number, grain: Grain, state: ReplayState): string {
    const replay = this.#replay;
    if (position === this.lastPosition) return endCaption(replay);
    const isSummed = grain === 'cell' && this.#popStops.includes(position);
    return isSummed ? popCaption(replay, position - 1) : lineCaption(replay, position - 1, state);
  }

  #rightAt(position: number): Panel | undefined {
    const { right } = this.#extras;
    if (!right) return undefined;
    const { pops, entries } = this.#replay;
    // Stop 1 has the start queued, and each later stop has made one more pop.
    const hasBegun = position > entries[0]?.step;
    let stop = hasBegun ? 1 + countWhile(pops.length, (pop) => pops[pop] < position) : 0;
    if (position === this.lastPosition || pops.length === 0) stop = Infinity;
    const scene = sceneAt(right, positionOfStop(right, 'cell', stop), 'cell');
    return { scene, title: 'Right search' };
  }

  #describe(cell: Cell, state: ReplayState | undefined): string {
    const { grid } = this.#replay;
    const index = indexOf(grid, cell);
    const isHere = (entry?: { cell: Cell }) => String(entry?.cell) === String(cell);
    const facts = [
      this.#scenes.empty.contents?.nameOf(index, false) ?? (isWall(grid, cell) ? 'wall' : 'open'),
      isHere(state?.inHand) && 'current',
      state?.waiting.some(isHere) && 'waiting',
      state?.marked.has(index) && 'marked',
      state?.distances.has(index) && `distance ${state.distances.get(index)}`,
    ];
    return `${cellText(cell)}: ${facts.filter(Boolean).join(', ')}`;
  }
}
