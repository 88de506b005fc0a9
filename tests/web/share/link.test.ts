import { crc32, deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gridFromRows } from '../../../web/src/engine/examples.ts';
import { resolveQuery } from '../../../web/src/engine/query.ts';
import { packCells, packedCell, unpackCells } from '../../../web/src/share/bits.ts';
import { MAX_FRAGMENT_LENGTH, readFragment, writeFragment } from '../../../web/src/share/link.ts';
import frozen from '../../fixtures/links.json';
import { problems, toFlat } from '../support/grids.ts';

const DAMAGED = /cut off or damaged/;

/** A link with a right checksum around any body, made as docs/stored-formats.md describes. */
function linkAround(body, version = 1) {
  const deflated = deflateRawSync(Uint8Array.from(body));
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(crc32(deflated));
  return `#grid=${version}.${Buffer.concat([checksum, deflated]).toString('base64url')}`;
}

const cornerToCorner = (source) => ({ source, ...resolveQuery(source) });

test('cells are packed lowest bit first, and unpack to themselves', () => {
  fc.assert(
    fc.property(fc.uint8Array({ max: 1, maxLength: 70, size: 'max' }), (cells) => {
      const bits = packCells(cells);
      expect(cells.map((_, index) => packedCell(bits, index))).toEqual(cells);
      expect(unpackCells(bits, cells.length)).toEqual(cells);
    }),
    { seed: 1 },
  );
});

test('a link gives back the grid, rules, ends and position', async () => {
  const positions = fc.option(fc.nat(2 ** 31 - 1), { nil: undefined });
  await fc.assert(
    fc.asyncProperty(problems(20), positions, async ({ rows, options }, position) => {
      const source = toFlat(rows);
      const shared = { source, ...resolveQuery(source, options), position };
      expect(await readFragment(await writeFragment(shared))).toEqual(shared);
    }),
    { seed: 1 },
  );
});

test.each(frozen)(
  'the frozen link $fragment still opens',
  async ({ fragment, source, ...rest }) => {
    const expected = { ...rest, source: Array.isArray(source) ? gridFromRows(source) : source };
    expect(await readFragment(fragment)).toEqual(expected);
  },
);

test('the largest generated grid travels as its seed', async () => {
  const recipe = { pattern: 'caves', rows: 4096, cols: 4096, seed: 2 ** 32 - 1 };
  const fragment = await writeFragment(cornerToCorner(recipe));
  expect(fragment.length).toBeLessThan(60);
  expect((await readFragment(fragment)).source).toMatchObject(recipe);
});

test('size in a link is a matter of detail, not of cells', async () => {
  const empty = { rows: 4096, cols: 4096, cells: new Uint8Array(2 ** 24) };
  const fragment = await writeFragment(cornerToCorner(empty));
  expect(fragment.length).toBeLessThanOrEqual(MAX_FRAGMENT_LENGTH);
  expect((await readFragment(fragment)).source.cells.length).toBe(2 ** 24);

  const noise = fc.sample(fc.noBias(fc.nat(1)), { seed: 1, numRuns: 250 * 250 });
  const detailed = { rows: 250, cols: 250, cells: Uint8Array.from(noise) };
  expect(await writeFragment(cornerToCorner(detailed))).toBeUndefined();
});

test.each(frozen)('$fragment is refused when cut off anywhere', async ({ fragment }) => {
  for (let length = 2; length < fragment.length; length++) {
    await expect(readFragment(fragment.slice(0, length))).rejects.toThrow(DAMAGED);
  }
});

test.each(frozen)('no changed character makes $fragment another grid', async ({ fragment }) => {
  const original = await readFragment(fragment);
  for (let at = '#grid=1.'.length; at < fragment.length; at++) {
    for (const character of ['A', 'z', '7', '_', '%', ' ', '']) {
      const changed = fragment.slice(0, at) + character + fragment.slice(at + 1);
      await readFragment(changed).then(
        (shared) => expect(shared).toEqual(original),
        (error) => expect(error.message).toMatch(DAMAGED),
      );
    }
  }
});

test('a link written from the description opens', async () => {
  expect(await readFragment(linkAround([2, 2, 2, 0, 0, 1, 1, 4, 0, 0b0010]))).toEqual({
    source: gridFromRows(['01', '00']),
    rules: 'four',
    start: [0, 0],
    goal: [1, 1],
    position: 3,
  });
});

test.each([
  ['unknown rules', [3, 2, 2, 0, 0, 1, 1, 0, 0, 0]],
  ['no rows', [0, 0, 2, 0, 0, 0, 0, 0, 0]],
  ['a goal outside the grid', [0, 2, 2, 0, 0, 2, 1, 0, 0, 0]],
  ['too few cells', [0, 3, 3, 0, 0, 1, 1, 0, 0, 0]],
  ['too many cells', [0, 2, 2, 0, 0, 1, 1, 0, 0, 0, 0]],
  ['an unknown pattern', [0, 2, 2, 0, 0, 1, 1, 0, 1, 6, 1, 30, 0]],
  ['a recipe past the size limit', [0, 128, 64, 128, 64, 0, 0, 1, 1, 0, 1, 0, 1, 30, 0]],
  ['a number that never ends', Array(20).fill(255)],
  ['more bytes than any grid has', new Uint8Array(2 ** 23)],
])('a link with %s is refused', async (_, body) => {
  await expect(readFragment(linkAround(body))).rejects.toThrow(DAMAGED);
});

const linkWithFields = (text) =>
  linkAround([text.length, ...Buffer.from(text), 2, 2, 2, 0, 0, 1, 1, 4, 0, 0b0010], 2);

test('a version 2 link written from the description opens', async () => {
  expect(await readFragment(linkWithFields('grain=line&allPaths=true'))).toMatchObject({
    source: gridFromRows(['01', '00']),
    position: 3,
    grain: 'line',
    allPaths: true,
  });
});

test('a link keeps the grain and all paths, and is version 1 without them', async () => {
  const plain = cornerToCorner(gridFromRows(['01', '00']));
  const shared = { ...plain, grain: 'cell', allPaths: true };
  expect(await readFragment(await writeFragment(shared))).toEqual(shared);
  expect(await writeFragment({ ...plain, allPaths: false })).toMatch(/^#grid=1\./);
});

test.each([
  '#grid=3.anything',
  linkWithFields('grain=atom'),
  linkWithFields('colour=red'),
  linkWithFields('constructor=1'),
])('%s is named as being from a later version', async (fragment) => {
  await expect(readFragment(fragment)).rejects.toThrow(/newer version/);
});

test.each(['', '#', '#main'])('the fragment "%s" is not a link to a grid', async (fragment) => {
  expect(await readFragment(fragment)).toBeUndefined();
});
