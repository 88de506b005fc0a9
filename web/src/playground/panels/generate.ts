import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { capitalised } from '../../common/format.ts';
import { type Size, sizeText } from '../../engine/grid.ts';
import { generate, MAX_SEED, PATTERNS, type Pattern, type Recipe } from '../../engine/recipe.ts';
import type { GridSetup } from '../model/setup.ts';
import type { PageState } from '../page-state.ts';
import {
  checkbox,
  form,
  formErrors,
  numberField,
  scrollToPart,
  slider,
  thumbnail,
} from '../views/controls.ts';
import { wholeNumber } from '../views/numbers.ts';
import type { TabPanel } from './tabs.ts';

/** These patterns need a larger thumbnail grid than the others to be recognisable. */
const SAMPLE_SIZES: Partial<Record<Pattern, Size>> = {
  rooms: { rows: 17, cols: 25 },
  caves: { rows: 23, cols: 35 },
};
const SIZES: Size[] = [
  { rows: 9, cols: 9 },
  { rows: 13, cols: 21 },
  { rows: 31, cols: 51 },
  { rows: 91, cols: 151 },
  { rows: 301, cols: 501 },
  { rows: 1024, cols: 1024 },
  { rows: 4096, cols: 4096 },
];
/** Random seeds are below this, so they are easy to read out. A typed seed may be larger. */
const RANDOM_SEED_LIMIT = 100_000;

/**
 * Pressing a pattern makes a new grid. Changing a setting remakes it with the same seed and ends.
 */
export function generatePanel(page: PageState): TabPanel {
  const chosen = { pattern: 'maze' as Pattern, seed: '', density: 30, ensurePath: true };
  /** The size chosen in the menu, until a grid of that size arrives. */
  let chosenSize: Size | undefined;
  let followed: GridSetup | undefined;
  /** The last grid made here. It has no recipe if walls were opened for ends that the user moved. */
  let made: GridSetup | undefined;
  const errors = formErrors(page.update);
  const samples = PATTERNS.map((pattern) => {
    const size = SAMPLE_SIZES[pattern] ?? { rows: 9, cols: 13 };
    const sample = generate(page.engine, { pattern, ...size, seed: 3 });
    return thumbnail(sample, (index) => sample.cells[index]);
  });

  const isGenerated = () => page.setup.recipe !== undefined || page.setup === made;
  const again = () => make(chosen.pattern, chosen.seed);
  const adjust = () => make(chosen.pattern, chosen.seed, true);

  function render(): TemplateResult {
    follow(page.setup);
    const { recipe } = page.setup;
    const patternButton = (pattern: Pattern, at: number) =>
      html`<button
        type="button"
        class="choice-label"
        aria-pressed=${recipe?.pattern === pattern}
        @click=${() => make(pattern, '')}
      >
        ${samples[at]}<b>${capitalised(pattern)}</b>
      </button>`;
    const setDensity = (density: number) => {
      chosen.density = density;
      page.update();
    };
    const setEnsurePath = (isOn: boolean) => {
      chosen.ensurePath = isOn;
      if (isGenerated()) void adjust();
    };
    const density = { value: chosen.density, least: 0, most: 100, unit: '%' };
    const seed = numberField('Seed', chosen.seed, (text) => (chosen.seed = text), 'any');

    return html`<div class="patterns" role="group" aria-label="Pattern" data-repeats>
        ${PATTERNS.map(patternButton)}
      </div>
      ${chosen.pattern === 'random' ? slider('Walls', density, setDensity, adjust) : nothing}
      ${form('fields', again, html`${sizeField()}${seed}<button class="button small">Make</button>`)}
      ${checkbox('Make sure there is a path', chosen.ensurePath, setEnsurePath)}
      ${errors.render()}`;
  }

  function sizeField(): TemplateResult {
    const { grid } = page.setup;
    const selected = sizeText(chosenSize ?? grid);
    const others = SIZES.filter((size) => sizeText(size) !== sizeText(grid));
    const sizes = [grid, ...others].sort((a, b) => a.rows * a.cols - b.rows * b.cols);
    const choose = ({ target }: Event) => {
      const { rows, cols } = sizes[(target as HTMLSelectElement).selectedIndex];
      chosenSize = { rows, cols };
      if (isGenerated()) again();
    };
    return html`<label class="field wide">
      <span>Size</span>
      <select @change=${choose}>
        ${sizes.map(
          (size) =>
            html`<option .selected=${live(sizeText(size) === selected)}>
              ${sizeText(size)}
            </option>`,
        )}
      </select>
    </label>`;
  }

  /** Shows the settings of a grid that came by a link, a reload or undo. */
  function follow(setup: GridSetup): void {
    const { recipe } = setup;
    if (recipe && recipe !== followed?.recipe) {
      chosen.pattern = recipe.pattern;
      chosen.seed = String(recipe.seed);
      chosen.density = recipe.density ?? chosen.density;
      chosen.ensurePath = recipe.ensurePath ?? false;
    }
    if (setup.grid !== followed?.grid) chosenSize = undefined;
    followed = setup;
  }

  function make(pattern: Pattern, typedSeed: string, keepsEnds = false): Promise<void> {
    const { rows, cols } = chosenSize ?? page.setup.grid;
    return errors.attempt(async () => {
      const seed = typedSeed.trim()
        ? wholeNumber('Seed', typedSeed, 0, MAX_SEED)
        : Math.floor(Math.random() * RANDOM_SEED_LIMIT);
      const recipe: Recipe = { ...chosen, pattern, rows, cols, seed };
      chosen.pattern = pattern;
      chosen.seed = String(seed);
      const { grid, rules, start, goal } = page.setup;
      const setup =
        keepsEnds && isGenerated() && sizeText(grid) === sizeText(recipe)
          ? await page.loading.run('Generating', (tasks) =>
              tasks.regenerate(recipe, { rules, start, goal }),
            )
          : await page.generate(recipe);
      if (!setup) return;
      made = setup;
      page.replace('generating', setup);
      if (typedSeed === '') scrollToPart('.toolbar');
    });
  }

  return { render };
}
