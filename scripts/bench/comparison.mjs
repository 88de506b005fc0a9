import { geometricMean, numberText, ratioText, timeText } from './measure.mjs';

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {string} moves
 * @property {number} length
 * @property {number} theirs Milliseconds.
 * @property {number} ours
 */

/**
 * A table of times beside a peer's. With a target, it ends in the geometric mean of the ratios.
 * @param {{ id: string, title: string, peer: string, target?: number }} heading
 * @param {Case[]} cases
 * @returns {import('./report.mjs').Table}
 */
export function comparison({ id, title, peer, target }, cases) {
  const rows = cases.map(({ name, moves, length, theirs, ours }) => [
    ...[name, moves, length.toLocaleString('en-US')],
    ...[timeText(theirs), timeText(ours), ratioText(theirs / ours)],
  ]);
  if (target !== undefined) {
    const mean = geometricMean(cases.map(({ theirs, ours }) => theirs / ours));
    const label = `**Geometric mean** (target ${numberText(target)}×)`;
    rows.push([label, '', '', '', '', `**${ratioText(mean)}**`]);
  }
  return { id, title, columns: ['Grid', 'Moves', 'Length', peer, 'Ringwalk', 'As fast'], rows };
}
