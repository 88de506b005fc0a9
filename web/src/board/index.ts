import { define } from '../common/elements.ts';
import { RingwalkBoard } from './board.ts';

define('ringwalk-board', RingwalkBoard);

export { RingwalkBoard };

declare global {
  interface HTMLElementTagNameMap {
    'ringwalk-board': RingwalkBoard;
  }
}
