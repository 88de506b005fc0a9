import '../board/index.ts';
import { define } from '../common/elements.ts';
import { RingwalkPractice } from './practice.ts';

define('ringwalk-practice', RingwalkPractice);

declare global {
  interface HTMLElementTagNameMap {
    'ringwalk-practice': RingwalkPractice;
  }
}
