import { define } from '../../common/elements.ts';
import type { Engine } from '../../engine/wasm.ts';
import { CodeFigure } from './code.ts';
import { CostFigure } from './cost.ts';
import { EdgesFigure } from './edges.ts';
import type { Figure } from './figure.ts';
import { FullFigure } from './full.ts';
import { GrowthFigure } from './growth.ts';
import { MarkingFigure } from './marking.ts';
import { MovesFigure } from './moves.ts';
import { OverwriteFigure } from './overwrite.ts';
import { PathsFigure } from './paths.ts';
import { PracticeFigure } from './practice.ts';
import { QueueFigure } from './queue.ts';
import { RingsFigure } from './rings.ts';
import { TraceFigure } from './trace.ts';
import { WalkFigure } from './walk.ts';

const FIGURES = {
  trace: TraceFigure,
  walk: WalkFigure,
  paths: PathsFigure,
  growth: GrowthFigure,
  rings: RingsFigure,
  queue: QueueFigure,
  code: CodeFigure,
  full: FullFigure,
  cost: CostFigure,
  marking: MarkingFigure,
  moves: MovesFigure,
  overwrite: OverwriteFigure,
  edges: EdgesFigure,
  practice: PracticeFigure,
};

export type FigureName = keyof typeof FIGURES;

for (const [name, element] of Object.entries(FIGURES)) define(`lesson-${name}`, element);

export function createFigure(name: FigureName, engine: Engine): Figure {
  return new FIGURES[name](engine);
}
