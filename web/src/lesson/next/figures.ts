import { define } from '../../common/elements.ts';
import type { Engine } from '../../engine/wasm.ts';
import type { PlayerOptions } from '../../player/element.ts';
import '../../player/index.ts';
import type { RingwalkPlayer } from '../../player/player.ts';
import { Figure } from '../figures/figure.ts';
import { RaceFigure } from './race-figure.ts';
import { type NextFigureName, timelinesOf } from './timelines.ts';

type PlayedName = Exclude<NextFigureName, 'race'>;
type Look = Partial<PlayerOptions> & { position: string };

const SIDE_BY_SIDE: Look = { views: 'caption', controls: 'basic', grain: 'cell', position: 'end' };

/** Each figure opens on a step that shows what its text is about. */
const LOOKS: Record<PlayedName, Look> = {
  levels: { position: 'ring:3' },
  path: { position: 'ring:5' },
  'both-ends': { position: 'ring:5' },
  'a-star': { grain: 'cell', position: 'cell:4' },
  manhattan: SIDE_BY_SIDE,
  'mark-on-push': SIDE_BY_SIDE,
};

/** A player with one timeline. A cue is a position on it. */
class TimelineFigure extends Figure {
  readonly #player = document.createElement('ringwalk-player');

  constructor(engine: Engine, name: PlayedName) {
    super(engine);
    Object.assign(this.#player, { timeline: timelinesOf(engine)[name], ...LOOKS[name] });
  }

  override perform(cue: string): void {
    this.#player.seek(cue);
  }

  protected override render(): RingwalkPlayer {
    return this.#player;
  }
}

define('next-timeline', TimelineFigure);
define('next-race', RaceFigure);

export function createFigure(name: NextFigureName, engine: Engine): Figure {
  return name === 'race' ? new RaceFigure(engine) : new TimelineFigure(engine, name);
}
