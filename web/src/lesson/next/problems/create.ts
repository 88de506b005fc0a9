import type { Engine } from '../../../engine/wasm.ts';
import { loadShowing } from '../../../problems/showing/showing.ts';
import { readProblemFragment } from '../../../share/problem-link.ts';
import { ProblemFigure } from './figure.ts';
import { figureName } from './names.ts';

const figures = new Map<string, Promise<ProblemFigure>>();

/** Makes each figure only once, because a link may ask for it before it nears the screen. */
export function problemFigure(
  engine: Engine,
  id: string,
  isComparison: boolean,
): Promise<ProblemFigure> {
  const name = figureName(id, isComparison);
  const figure =
    figures.get(name) ??
    loadShowing(id).then((showing) => new ProblemFigure(engine, showing, isComparison));
  figures.set(name, figure);
  return figure;
}

/** Shows the input that the address holds, if any. A bad link throws. */
export async function openLink(engine: Engine): Promise<void> {
  const shared = await readProblemFragment(location.hash);
  if (!shared) return;
  const { problem, compare = false } = shared;
  (await problemFigure(engine, problem, compare)).open(shared);
  const card = document.querySelector(`[data-figure="${figureName(problem, compare)}"]`);
  // The figure keeps the input now, and a reload must not put it back over the reader's changes.
  history.replaceState(null, '', `#${card?.closest('section')?.id}`);
  card?.scrollIntoView({ behavior: 'instant' });
}
