import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { smallButton } from '../../common/elements.ts';
import { counted, grouped } from '../../common/format.ts';
import { cellText } from '../../engine/grid.ts';
import type { PageState } from '../page-state.ts';
import { type Solution, timelineOf } from '../work/solution.ts';
import { checkbox } from './controls.ts';
import { expectedView } from './lazy-features.ts';
import { searchesView } from './searches.ts';

/** The length, the reason for it, and what the search cost. */
export function answerView(page: PageState): TemplateResult {
  const { answer } = page.solver;
  const isSolving = answer.state === 'solving';
  const solution =
    answer.state === 'solved' ? answer.solution : isSolving ? answer.before : undefined;
  const run = solution?.run;
  const path = run?.path ?? (isSolving ? answer.path : undefined);
  const length = path && (path.length || -1);
  const count = (name: string, value: number | undefined) =>
    html`<div><dt>${name}</dt><dd>${value === undefined ? '–' : grouped(value)}</dd></div>`;
  const setAllPaths = (isOn: boolean) => {
    page.allPaths = isOn;
    page.solve();
  };
  const onPaths = solution?.onPaths?.count;
  const hasRepeatPops = solution && solution.run.pops > solution.reached;

  return html`<section class="card answer" aria-label="Answer" data-state=${answer.state}>
    <div class="result" role="status" aria-busy=${isSolving || page.editor.isStroking}>
      ${lengthView(length)}
      <p>
        ${answer.state === 'stopped' ? answer.reason : reasonFor(page, length, solution)}
      </p>
    </div>
    ${answer.state === 'stopped' ? smallButton('Search again', () => page.solve()) : nothing}
    ${page.notice?.offersEnds ? nothing : openCellsOffer(page)}
    ${searchesView(page)}
    <dl class="counts">
      ${count('Cells queued', solution?.reached)} ${count('Largest queue', run?.largestQueue)}
      ${count('Rings', solution && timelineOf(solution).grains.ring.count)}
    </dl>
    ${hasRepeatPops ? html`<p class="hint">A cell is queued again when a shorter way to it turns up. Popping its outdated entry counts as a pop too.</p>` : nothing}
    ${checkbox(
      onPaths ? `Show all shortest paths (${counted(onPaths, 'cell')})` : 'Show all shortest paths',
      page.allPaths,
      setAllPaths,
    )}
    ${expectedView(page)}
  </section>`;
}

export function openCellsOffer(page: PageState) {
  if (page.blockedEnds.length === 0) return nothing;
  return smallButton('Move to open cells', () => page.moveToOpenCells());
}

/** Which ends lie on walls. Empty if none does. */
export function blockedEndsText({ blockedEnds, setup }: PageState): string {
  const ends = blockedEnds.map((end) => `${end} ${cellText(setup[end])}`);
  if (ends.length === 0) return '';
  return `The ${ends.join(' and the ')} ${ends.length === 1 ? 'is on a wall' : 'are on walls'}.`;
}

function lengthView(length: number | undefined): TemplateResult {
  const text = length === undefined ? '–' : grouped(length);
  const look = { length: true, none: length === undefined || length < 0, long: text.length > 5 };
  return html`<b class=${classMap(look)}>${text}</b>`;
}

function reasonFor(page: PageState, length: number | undefined, solution: Solution | undefined) {
  if (length === undefined) return 'Searching…';
  if (length > 0) {
    const ties = page.solver.summary?.hasTies ? ' Other paths are just as short.' : '';
    return html`<b>${length === 1 ? 'cell' : 'cells'}</b> on the shortest path, counting both ends.${ties}`;
  }
  const reached = solution?.reached;
  const region = reached ? ` The search reached ${counted(reached, 'cell')}, shown in colour.` : '';
  return html`<b>No path.</b> ${blockedEndsText(page) || 'Walls block every way to the goal.'}${region}`;
}
