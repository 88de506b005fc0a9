import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { decodePng } from '../../../web/src/cli/solve/png.ts';
import { exactCellSize, gridFromPixels } from '../../../web/src/formats/pixels.ts';
import { pictureOf, refusal } from '../parse/support.ts';

const INKS = {
  '#': [0, 0, 0, 255],
  '.': [255, 255, 255, 255],
  g: [100, 100, 100, 255],
  ' ': [0, 0, 0, 0],
};

function paint(rows, scale = 1) {
  const enlarge = (items) => [...items].flatMap((item) => Array(scale).fill(item));
  const data = Uint8Array.from(
    enlarge(rows).flatMap((row) => enlarge(row).flatMap((c) => INKS[c])),
  );
  return { width: rows[0].length * scale, height: rows.length * scale, data };
}
const read = (rows, options) => pictureOf(gridFromPixels(paint(rows), options));

const MAZE = ['#.###', '#...#', '###.#'];

test('the two gaps of a maze are its ends', () => {
  expect(read(MAZE)).toBe('1S111/10001/111E1');
  expect(read(['#...###', '#......', '#######'])).toBe('10S0111/100000E/1111111');
  expect(read(['.####', '....#', '####.', '#####'])).toBe('S1111/00001/1111E/11111');
});

test('the margin around a maze is cut off, whatever its width', () => {
  const framed = ['........', '........', ...MAZE.map((row) => `.${row}..`), '........'];
  expect(read(framed)).toBe('1S111/10001/111E1');
  expect(read(MAZE.map((row) => `${row} `))).toBe('1S111/10001/111E1');
  expect(gridFromPixels(paint(framed)).notes[0]).toContain('Cut off the margin');

  const doubled = MAZE.flatMap((row) => Array(2).fill(`.${row.replace(/./g, '$&$&')}`));
  expect(exactCellSize(paint(doubled))).toBe(2);
  expect(read(doubled, { cellSize: 2 })).toBe('1S111/10001/111E1');
});

test('a closed room keeps the field around it, with a note', () => {
  const grid = gridFromPixels(paint(['.....', '.###.', '.#.#.', '.###.', '.....']));
  expect(pictureOf(grid)).toBe('00000/01110/01010/01110/00000');
  expect(grid.notes).toEqual([expect.stringContaining('may run round the outside')]);
});

test('other pictures have no ends', () => {
  expect(read(['#.#.#', '#...#', '###.#'])).toBe('10101/10001/11101');
  expect(read(['#..', '...', '..#'])).toBe('100/000/001');
});

test('an enlarged maze is read at its cell size', () => {
  const pixels = paint(MAZE, 6);
  expect(exactCellSize(pixels)).toBe(6);
  expect(exactCellSize(paint(['....', '....']))).toBe(1);
  expect(pictureOf(gridFromPixels(pixels, { cellSize: 6 }))).toBe('1S111/10001/111E1');
});

test('a cell takes the mean of its pixels, and no pixel is dropped', () => {
  const grid = gridFromPixels(paint(['##..#', '#.#.#']), { cellSize: 2 });
  expect(pictureOf(grid)).toBe('101');
  expect(grid.notes).toEqual(['5 × 2 pixels do not divide by 2, so the last cells are smaller.']);
});

test('the threshold and invert decide what is a wall', () => {
  expect(read(['#g.'], { threshold: 101 })).toBe('110');
  expect(read(['#g.'], { threshold: 100 })).toBe('100');
  expect(read(['#g.'], { invert: true })).toBe('001');
});

test('transparent pixels contrast with what is drawn', () => {
  expect(read(['# .'])).toBe('100');
  expect(read(['. '])).toBe('01');
  expect(read(['  '])).toBe('00');
});

test.each([
  ['bad-option', 'The cell size is 0', { cellSize: 0 }],
  ['bad-option', 'The threshold is NaN', { threshold: Number.NaN }],
  ['too-large', '14 cells in all', { maxCells: 14 }],
])('%s: %s', (code, words, options) => {
  expect(() => read(MAZE, options)).toThrow(refusal(code, words));
});

const [WHITE, BLACK] = [
  [255, 255, 255],
  [0, 0, 0],
];
const png = (image) => encode({ width: 3, height: 2, channels: 1, ...image });
const samples = (open, wall, Type = Uint8Array) =>
  Type.from([open, open, wall, wall, open, open].flat());

test.each([
  ['1-bit grey', { depth: 1, data: Uint8Array.of(0b11000000, 0b01100000) }],
  ['4-bit grey', { depth: 4, data: Uint8Array.of(0xff, 0x00, 0x0f, 0xf0) }],
  ['8-bit grey', { data: samples(200, 50) }],
  ['16-bit grey', { depth: 16, data: samples(0xff00, 0x00ff, Uint16Array) }],
  ['grey with alpha', { channels: 2, data: samples([0, 0], [0, 255]) }],
  ['colour', { channels: 3, data: samples([255, 255, 0], [0, 0, 255]) }],
  ['colour with alpha', { channels: 4, data: samples([0, 0, 0, 0], [0, 0, 0, 255]) }],
  [
    'a 1-bit palette',
    { depth: 1, palette: [WHITE, BLACK], data: Uint8Array.of(0b00100000, 0b10000000) },
  ],
  [
    'a palette with alpha',
    {
      palette: [
        [...BLACK, 0],
        [...BLACK, 255],
      ],
      data: samples(0, 1),
    },
  ],
])('a PNG in %s is decoded', (_, image) => {
  expect(pictureOf(gridFromPixels(decodePng(png(image))))).toBe('001/100');
});

test('a PNG that is damaged, too large or beyond the decoder is refused', () => {
  const bytes = png({ depth: 1, data: Uint8Array.of(0, 0) });
  const changed = (offset, value) => () => decodePng(bytes.with(offset, value));
  expect(() => decodePng(bytes.subarray(0, 45))).toThrow('damaged or cut off');
  expect(changed(44, 99)).toThrow('damaged or cut off');
  expect(changed(16, 1)).toThrow(refusal('too-large', '65,536'));
  expect(changed(28, 1)).toThrow('without interlacing');
});
