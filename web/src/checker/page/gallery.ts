import { html, render } from 'lit';
import { loadWhenNear } from '../../common/elements.ts';
import type { Engine } from '../../engine/wasm.ts';
import { MISTAKES, type MistakeName } from '../../judge/check/catalogue.ts';
import { MISTAKE_EXAMPLES, OTHER_NO_PATH } from '../../judge/check/examples.ts';
import type { LanguageId } from '../../judge/languages/index.ts';
import { compare } from '../comparison/comparison.ts';
import { comparisonView } from '../comparison/view.ts';
import { adviceView } from './advice-view.ts';

const LOAD_MARGIN = '100px';

/** Returns a function that draws the gallery, with its fixes in the given language. */
export function makeGallery(engine: Engine, place: HTMLElement): (language: LanguageId) => void {
  const examples = (Object.keys(MISTAKE_EXAMPLES) as MistakeName[]).map((name) => ({
    name,
    rules: MISTAKE_EXAMPLES[name].rules,
    figure: figureOf(engine, name),
  }));
  return (language) => {
    const cards = examples.map(
      ({
        name,
        rules,
        figure,
      }) => html`<article id=${name} class="card" aria-labelledby="${name}-title">
        <h3 id="${name}-title">${MISTAKES[name].title}${rules === 'four' ? html` <small>four moves</small>` : ''}</h3>
        ${figure}
        <p>${MISTAKES[name].explanation}</p>
        ${adviceView([name], rules, language)}
      </article>`,
    );
    render(cards, place);
  };
}

/** It is empty until the reader comes near: making all the players would hold up the editor. */
function figureOf(engine: Engine, name: MistakeName): HTMLElement {
  const { rules, grid, variation } = MISTAKE_EXAMPLES[name];
  const noPath = name === 'no-path' ? OTHER_NO_PATH : -1;
  const figure = Object.assign(document.createElement('div'), { className: 'example' });
  const fill = () => {
    if (figure.hasChildNodes()) return;
    render(comparisonView(compare(engine, rules, grid, variation, noPath)), figure);
  };
  loadWhenNear(figure, LOAD_MARGIN, fill);
  addEventListener('beforeprint', fill);
  return figure;
}
