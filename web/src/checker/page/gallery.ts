import { html, render } from 'lit';
import type { Engine } from '../../engine/wasm.ts';
import { MISTAKES, type MistakeName } from '../../judge/check/catalogue.ts';
import { MISTAKE_EXAMPLES, OTHER_NO_PATH } from '../../judge/check/examples.ts';
import type { LanguageId } from '../../judge/languages/index.ts';
import { compare } from '../comparison/comparison.ts';
import { comparisonView } from '../comparison/view.ts';
import { adviceView } from './advice-view.ts';

/** Returns a function that draws the gallery, with its fixes in the given language. */
export function makeGallery(engine: Engine, place: HTMLElement): (language: LanguageId) => void {
  const examples = (Object.keys(MISTAKE_EXAMPLES) as MistakeName[]).map((name) => {
    const { rules, grid, variation } = MISTAKE_EXAMPLES[name];
    const noPath = name === 'no-path' ? OTHER_NO_PATH : -1;
    return { name, rules, comparison: compare(engine, rules, grid, variation, noPath) };
  });
  return (language) => {
    const cards = examples.map(
      ({
        name,
        rules,
        comparison,
      }) => html`<article id=${name} class="card" aria-labelledby="${name}-title">
        <h3 id="${name}-title">${MISTAKES[name].title}${rules === 'four' ? html` <small>four moves</small>` : ''}</h3>
        ${comparisonView(comparison)}
        <p>${MISTAKES[name].explanation}</p>
        ${adviceView([name], rules, language)}
      </article>`,
    );
    render(cards, place);
  };
}
