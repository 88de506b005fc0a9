import { binaryMatrix } from '../1091/problem.ts';
import { type Problem, sideRefusal } from '../problem.ts';

const { signature, otherNames, answerWords, cellNames } = binaryMatrix;

export const fourMoves: Problem = {
  id: 'four',
  name: 'the four-move problem',
  title: 'Four moves, on rectangles',
  signature,
  otherNames,
  answerWords,
  cellNames,
  textbookMoves: 4,
  refusal: ({ grid }) => sideRefusal(grid, 100),
};
