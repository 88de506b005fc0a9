import { describe, expect, test } from 'vitest';
import { load, RingwalkError } from '../../../web/src/index.ts';
import inputs from '../../fixtures/inputs.json';
import misreads from '../../fixtures/misreads.json';
import pythonOutput from '../../fixtures/python-output.json';
import { readSamples } from '../../fuzz/samples.mjs';
import { codeBlocks, docOf } from '../support/docs.ts';
import { pictureOf, refusal } from './support.ts';

const rw = await load();

const samples = readSamples();

/** Ways of saving or pasting a text that must not change its grid. */
const DISGUISES = {
  'as it is': (text) => text,
  'saved on Windows': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
  'with old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'with no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'under a title': (text) => `Maze for week 3\n\n${text}\n\n`,
  'in a Markdown fence': (text) => `\`\`\`text\n${text}\n\`\`\`\n`,
  'in upper case': (text) => text.toUpperCase(),
  indented: (text) => text.replace(/^/gm, '    '),
};
/** Indentation cannot be told from these samples' first column. */
const FLUSH_LEFT = ['spaces and no border'];

describe.each(Object.entries(DISGUISES))('%s', (way, disguise) => {
  test.each(inputs.filter(({ rows }) => rows))('the input $name is read', (input) => {
    const { start, goal, ...grid } = rw.parse(disguise(input.text.replace('\ufeff', '')));
    expect(pictureOf(grid)).toBe(input.rows.join('/'));
    expect({ start, goal }).toEqual({ start: input.start, goal: input.goal });
  });

  const readable = samples.filter(
    ({ code, name }) => !code && !(way === 'indented' && FLUSH_LEFT.includes(name)),
  );
  test.each(readable)('$format: $name', ({ text, expected, format }) => {
    const grid = rw.parse(disguise(text));
    expect([pictureOf(grid), grid.format]).toEqual([expected, format]);
  });
});

test.each(samples.filter(({ code }) => code))('$format: $name is refused', (sample) => {
  for (const disguise of [DISGUISES['as it is'], DISGUISES['saved on Windows']]) {
    expect(() => rw.parse(disguise(sample.text))).toThrow(refusal(sample.code, sample.words));
  }
});

const REFUSED_INPUTS = {
  empty: ['no-grid', 'no grid in the text'],
  ragged: ['ragged-grid', 'line 1, column 10 has 2 cells, but the first row has 3'],
  'value-2': ['bad-cell', '"2" at line 2, column 3 is neither 0 nor 1'],
  'cut-off': ['bad-text', 'The text ends inside a row'],
  'numpy-elided': ['bad-text', '"..." at line 1, column 7 stands for cells that were left out'],
  'header-disagrees': ['size-mismatch', 'says 3 rows, but the grid has 2'],
  'huge-header': ['too-large', 'The limit is 65,536 cells a side and 268,435,456'],
  'two-starts': ['ambiguous-text', 'two start cells'],
};

test.each(inputs.filter(({ refuse }) => refuse))('the input $name is refused', ({ name, text }) => {
  expect(() => rw.parse(text)).toThrow(RingwalkError);
  expect(() => rw.parse(text)).toThrow(refusal(...REFUSED_INPUTS[name]));
  expect(rw.parse('[[0]]').rows).toBe(1);
});

/** Where a refusal would be right too, these are the ones that are read. */
const READ_ANYWAY = ['two-named-grids', 'reshaped', 'pandas-truth-values'];

test.each(misreads)('$name is not read as another grid', (sample) => {
  if (sample.refuse || (sample.or_refuse && !READ_ANYWAY.includes(sample.name))) {
    expect(() => rw.parse(sample.text)).toThrow(sample.says ?? /line \d/);
    return;
  }
  const { start, goal, ...grid } = rw.parse(sample.text);
  expect([pictureOf(grid), start, goal]).toEqual([
    sample.rows.join('/'),
    sample.start,
    sample.goal,
  ]);
});

// Printed by pandas 3.0.6 and NumPy 2.5.4. A sample without rows has cells left out.
test.each(pythonOutput)('real output: $name', ({ text, rows }) => {
  if (rows) expect(pictureOf(rw.parse(text))).toBe(rows);
  else expect(() => rw.parse(text)).toThrow(refusal('bad-text', 'left out'));
});

test('each example in the docs is the grid that they say', () => {
  const inTables = docOf('grid-formats.md').matchAll(/^\| [A-Z][^|]* \| `([^`]{12,})` \|$/gm);
  const examples = [
    ...codeBlocks('grid-formats.md', 'text'),
    ...[...inTables].map(([, text]) => text),
  ];
  expect(examples.length).toBeGreaterThan(10);
  for (const text of examples) expect(rw.parse(text).cells.join(''), text).toBe('001100');
});
