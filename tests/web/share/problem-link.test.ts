import { expect, test, vi } from 'vitest';
import { encodePayload } from '../../../web/src/common/payload.ts';
import { inputHistory } from '../../../web/src/player/input/history.ts';
import { readProblemFragment, writeProblemFragment } from '../../../web/src/share/problem-link.ts';
import frozen from '../../fixtures/problem-links.json';

const linkTo = async (body) =>
  `#input=1.${await encodePayload(new TextEncoder().encode(body), 8000)}`;

test.each(frozen.links)(
  'the frozen link to $shared.problem opens',
  async ({ fragment, shared }) => {
    expect(await readProblemFragment(fragment)).toEqual(shared);
    expect(await readProblemFragment(await writeProblemFragment(shared))).toEqual(shared);
  },
);

test('a link that is cut anywhere, or has run on, is refused', async () => {
  const [{ fragment }] = frozen.links;
  await expect(readProblemFragment(`${fragment}).`)).rejects.toThrow('damaged');
  for (let length = '#input=1'.length; length < fragment.length; length++) {
    await expect(readProblemFragment(fragment.slice(0, length))).rejects.toThrow('cut off');
  }
});

test.each([
  ['null', 'damaged'],
  ['{"problem":"994"', 'damaged'],
  ['{"problem":"994","input":"[[2]]","position":-1}', 'damaged'],
  ['{"problem":"994","input":"[[2]]","grain":"hour"}', 'newer version'],
  ['{"problem":"994","input":"[[2]]","zoom":2}', 'newer version'],
])('the body %s is refused', async (body, cause) => {
  await expect(readProblemFragment(await linkTo(body))).rejects.toThrow(cause);
});

test('a later version is refused, and other fragments are no links', async () => {
  await expect(readProblemFragment('#input=2.abcdefgh')).rejects.toThrow('newer version');
  for (const fragment of ['', '#race', '#input=[[2,1]]&problem=994']) {
    expect(await readProblemFragment(fragment)).toBeUndefined();
  }
});

test("the frozen history of a figure's inputs opens", () => {
  const { version, ...history } = frozen.history;
  const stored = { 'ringwalk:inputs:problem-1293': JSON.stringify({ version, ...history }) };
  vi.stubGlobal('sessionStorage', { getItem: (key) => stored[key] ?? null });
  expect(inputHistory('problem-1293').read()).toEqual(history);
  vi.unstubAllGlobals();
});
