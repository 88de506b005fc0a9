import { type Grain, lastStop, positionOfStop } from './grains.ts';
import type { Frame, Panel, Timeline } from './timeline.ts';

/** The state of one of the timelines at a shared position. */
export interface Side {
  frame: Frame;
  /** How many of its own stops it has made. */
  stop: number;
  isFinished: boolean;
}

export interface SideBySideText {
  /** What to write over a side's board, or to change in it. */
  panel(side: Side, index: number, position: number): Partial<Panel>;
  caption(sides: Side[], position: number): string;
}

/**
 * Timelines that move together, each by one stop of `grain` at a time. One that finishes first
 * stays at its end.
 */
export function sideBySide(timelines: Timeline[], grain: Grain, text: SideBySideText): Timeline {
  const lastStops = timelines.map((timeline) => lastStop(timeline, grain));
  return {
    lastPosition: Math.max(...lastStops),
    grains: {},
    frameAt(position) {
      const sides = timelines.map((timeline, index) => ({
        frame: timeline.frameAt(positionOfStop(timeline, grain, position), grain),
        stop: Math.min(position, lastStops[index]),
        isFinished: position >= lastStops[index],
      }));
      const [first, ...others] = sides.map((side, index) => ({
        ...side.frame.boards[0],
        ...text.panel(side, index, position),
      }));
      return { boards: [first, ...others], caption: text.caption(sides, position) };
    },
  };
}
