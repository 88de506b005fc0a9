import { define } from '../../common/elements.ts';
import type { Engine } from '../../engine/wasm.ts';
import { CodeFigure } from './code.ts';
import { cost } from './cost.ts';
import { EdgesFigure } from './edges.ts';
import type { Figure } from './figure.ts';
import { FullFigure } from './full.ts';
import { growth } from './growth.ts';
import { marking } from './marking.ts';
import { moves } from './moves.ts';
import { overwrite } from './overwrite.ts';
import { paths } from './paths.ts';
import { PracticeFigure } from './practice.ts';
import { queue } from './queue.ts';
import { rings } from './rings.ts';
import { SteppedFigure } from './stepped.ts';
import { TraceFigure } from './trace.ts';
import { walk } from './walk.ts';

const STEPPERS = { walk, paths, growth, rings, queue, cost, marking, moves, overwrite };
const OTHERS = {
  trace: TraceFigure,
  code: CodeFigure,
  full: FullFigure,
  edges: EdgesFigure,
  practice: PracticeFigure,
};

export type FigureName = keyof typeof STEPPERS | keyof typeof OTHERS;

for (const [name, element] of Object.entries({ ...OTHERS, stepped: SteppedFigure })) {
  define(`lesson-${name}`, element);
}

export function createFigure(name: FigureName, engine: Engine): Figure {
  return name in OTHERS
    ? new OTHERS[name as keyof typeof OTHERS](engine)
    : new SteppedFigure(engine, STEPPERS[name as keyof typeof STEPPERS](engine));
}
