import { define } from '../common/elements.ts';
import { RingwalkPlayer } from './player.ts';

define('ringwalk-player', RingwalkPlayer);

export { RingwalkPlayer };

declare global {
  interface HTMLElementTagNameMap {
    'ringwalk-player': RingwalkPlayer;
  }
}
