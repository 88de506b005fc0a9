import { badOption } from '../engine/errors.ts';
import type { Engine } from '../engine/wasm.ts';
import type { RingwalkPlayer } from '../player/player.ts';
import { flagIn } from '../player/settings.ts';
import { readInput } from '../problems/read-input.ts';
import { loadShowing } from '../problems/showing/showing.ts';
import { timelineOf } from '../problems/showing/timeline.ts';
import type { Address } from './address.ts';

/** A problem has a grid and a search of its own, so these would be ignored without a word. */
const UNUSED = [
  'grid',
  'example',
  'moves',
  'cut-corners',
  'start',
  'goal',
  'search',
  'editable',
  'practice',
];

/** Gives a player the timeline of the problem that the address names. */
export async function showProblem(
  engine: Engine,
  player: RingwalkPlayer,
  { problem: id, input: text, compare, grain = 'ring', position }: NonNullable<Address['problem']>,
  attributes: Address['attributes'],
): Promise<void> {
  const showing = await loadShowing(id);
  const unused = UNUSED.find((name) => attributes.has(name));
  if (unused) {
    throw badOption(unused, attributes.get(unused), 'It cannot be used with `problem`. Remove it.');
  }
  const input = readInput(engine, showing.problem, text || showing.examples.main);
  const isComparison = flagIn('compare', compare ?? false);
  const timeline = timelineOf(engine, showing, input, isComparison);
  player.classList.toggle('comparison', isComparison);
  Object.assign(player, { timeline, grain, position });
}
