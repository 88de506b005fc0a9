import { LitElement } from 'lit';
import type { Engine } from '../../engine/wasm.ts';

/** A live figure. It has no shadow root: the lesson's styles are its styles. */
export abstract class Figure extends LitElement {
  protected readonly engine: Engine;

  constructor(engine: Engine) {
    super();
    this.engine = engine;
  }

  /**
   * Shows a cue, which is a named part of the figure's animation, at a `progress` from 0 to 1. The
   * film and the steps in the text control figures only through this.
   */
  abstract perform(cue: string, progress: number): void;

  /** What must be in view after a cue, even if the whole figure does not fit on the screen. */
  async focalPoint(): Promise<Element | undefined> {
    await this.updateComplete;
    return undefined;
  }

  protected override createRenderRoot(): HTMLElement {
    this.classList.add('live', 'stack');
    return this;
  }
}

export type StepRange = readonly [from: number, to: number];

/** Gives each whole number of the span an equal share of the progress. */
export function within([from, to]: StepRange, progress: number): number {
  return Math.min(to, from + Math.floor(progress * (to - from + 1)));
}
