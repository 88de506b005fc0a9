import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GridEditor } from '../../../web/src/playground/model/editor.ts';
import { cleared, inverted, resized } from '../../../web/src/playground/model/setup.ts';
import { rowsOf, setupFromRows } from './support.ts';

const editorOn = (...rows) => new GridEditor(setupFromRows(rows), () => {});

/** Cells are written "row,col". */
function stroke(editor, tool, cells) {
  const [first, ...rest] = cells.split(' ').map((cell) => cell.split(',').map(Number));
  editor.beginStroke(tool, first);
  for (const cell of rest) editor.extendStroke([cell]);
  editor.endStroke();
}

test('the first cell of a stroke decides between painting and erasing', () => {
  const editor = editorOn('0000', '0110', '0000');
  stroke(editor, 'walls', '1,0 1,1 1,2 1,3');
  expect(rowsOf(editor.setup)).toEqual(['0000', '1111', '0000']);
  stroke(editor, 'walls', '1,2 0,2 1,2 1,3');
  expect(rowsOf(editor.setup)).toEqual(['0000', '1100', '0000']);
});

test('paint goes around the ends, but a tap walls one', () => {
  const editor = editorOn('000', '000');
  stroke(editor, 'walls', '0,1 0,0 1,0 1,1 1,2');
  expect(rowsOf(editor.setup)).toEqual(['010', '110']);
  stroke(editor, 'walls', '0,0');
  expect(rowsOf(editor.setup)).toEqual(['110', '110']);
});

test('a dragged end follows the pointer but stays off walls', () => {
  const editor = editorOn('0010', '0000');
  stroke(editor, 'walls', '0,0 0,1 0,2');
  expect(editor.setup.start).toEqual([0, 1]);
  expect(rowsOf(editor.setup)).toEqual(['0010', '0000']);
  expect(editor.undoAction).toBe('moving the start');
});

test('an end that is dragged away and back walls nothing', () => {
  const editor = editorOn('000');
  stroke(editor, 'walls', '0,0 0,1 0,0');
  expect(rowsOf(editor.setup)).toEqual(['000']);
});

test('a cancelled stroke leaves no trace', () => {
  const editor = editorOn('000', '000');
  editor.beginStroke('walls', [0, 1]);
  editor.extendStroke([[1, 1]]);
  editor.cancelStroke();
  expect(rowsOf(editor.setup)).toEqual(['000', '000']);
  expect(editor.undoAction).toBeUndefined();
});

test('a recipe is kept only while the cells are its own', () => {
  const recipe = { pattern: 'random', rows: 1, cols: 3, seed: 1, density: 0 };
  const editor = new GridEditor({ ...setupFromRows(['000']), recipe }, () => {});
  stroke(editor, 'goal', '0,1');
  expect(editor.setup.recipe).toBe(recipe);
  stroke(editor, 'walls', '0,2');
  expect(editor.setup.recipe).toBeUndefined();
  editor.undo();
  expect(editor.setup.recipe).toBe(recipe);
  for (const edit of [cleared, inverted]) expect(edit(editor.setup).recipe).toBeUndefined();
});

test('resizing keeps the top left, and a goal in the corner follows the corner', () => {
  const setup = setupFromRows(['010', '100'], { start: [0, 2] });
  const taller = resized(setup, { rows: 3, cols: 2 });
  expect(rowsOf(taller)).toEqual(['01', '10', '00']);
  expect(taller).toMatchObject({ start: [0, 1], goal: [2, 1] });
  expect(() => resized(setup, { rows: 4097, cols: 4096 })).toThrow(/16,777,216 cells/);
});

test('undo retraces any edits, and redo repeats them', () => {
  const side = fc.integer({ min: 3, max: 6 });
  const cells = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { minLength: 1, maxLength: 5 });
  const whole = (change) => (editor) => editor.replace('edit', change(editor.setup));
  const edits = fc.oneof(
    fc.tuple(fc.constantFrom('walls', 'walls', 'start', 'goal'), cells).map(
      ([tool, path]) =>
        (editor) =>
          stroke(editor, tool, path.join(' ')),
    ),
    fc.record({ rows: side, cols: side }).map((size) => whole((setup) => resized(setup, size))),
    fc.constantFrom(whole(cleared), whole(inverted)),
    fc
      .constantFrom('four', 'eight')
      .map((rules) => (editor) => editor.setQuery('rules', { rules })),
  );
  const snapshot = ({ setup }) => ({ ...setup, grid: rowsOf(setup) });
  fc.assert(
    fc.property(fc.array(edits, { maxLength: 20, size: 'max' }), (script) => {
      const editor = editorOn('010', '000', '100');
      const states = [snapshot(editor)];
      for (const edit of script) {
        const before = editor.setup;
        edit(editor);
        if (editor.setup !== before) states.push(snapshot(editor));
      }
      for (const state of states.toReversed()) {
        expect(snapshot(editor)).toEqual(state);
        editor.undo();
      }
      for (const state of states) {
        expect(snapshot(editor)).toEqual(state);
        editor.redo();
      }
    }),
    { seed: 1 },
  );
});

test('on the largest grid, history holds sixteen whole grids and forgets the oldest', () => {
  const editor = editorOn('0');
  const largest = resized(editor.setup, { rows: 4096, cols: 4096 });
  for (let count = 0; count < 18; count++) editor.replace('clearing', largest);
  let undone = 0;
  for (; editor.undoAction; undone++) editor.undo();
  expect(undone).toBe(16);
});
