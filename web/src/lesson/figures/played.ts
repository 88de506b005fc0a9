import type { TemplateResult } from 'lit';
import type { Run } from '../../engine/run.ts';
import type { PlayerOptions } from '../../player/element.ts';
import { bfsTimeline } from '../../searches/bfs/index.ts';
import type { SearchTimeline } from '../../searches/search-timeline.ts';
import '../../player/index.ts';
import type { RingwalkPlayer } from '../../player/player.ts';
import type { SearchState } from '../../searches/steps.ts';
import { type Grain, positionOfStop } from '../../timeline/grains.ts';
import { Figure, type StepRange, within } from './figure.ts';

/** A stretch of a run, in stops of one grain. */
export interface Passage {
  run: Run;
  grain: Grain;
  stops: StepRange;
}

/** A figure that is a `<ringwalk-player>`. It fires `figure-cue` to say which cue it is now at. */
export abstract class PlayedFigure extends Figure {
  protected readonly player = document.createElement('ringwalk-player');

  protected abstract passage(cue: string): Passage;
  protected abstract cueAt(moment: SearchState, run: Run): string | undefined;

  override perform(cue: string, progress: number): void {
    const { run, grain, stops } = this.passage(cue);
    this.player.pause();
    Object.assign(this.player, { timeline: bfsTimeline(run), grain });
    this.player.seek(positionOfStop(bfsTimeline(run), grain, within(stops, progress)));
  }

  protected begin(run: Run, options: Partial<PlayerOptions>): void {
    Object.assign(this.player, { timeline: bfsTimeline(run), ...options });
    this.player.addEventListener('ringwalk-step', ({ detail }) => {
      const { steps, run: shown } = this.player.timeline as SearchTimeline;
      const cue = this.cueAt(steps.stateAt(detail.position), shown);
      this.dispatchEvent(new CustomEvent('figure-cue', { detail: cue }));
    });
  }

  protected override render(): RingwalkPlayer | TemplateResult {
    return this.player;
  }
}
