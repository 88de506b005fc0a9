import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { messageOf } from '../../engine/errors.ts';
import { type Size, sizeText } from '../../engine/grid.ts';
import { generate, MAX_SEED, PATTERNS, type Pattern, type Recipe } from '../../engine/recipe.ts';
import type { GridSetup } from '../model/setup.ts';
import type { PageState } from '../page-state.ts';
import {
  checkbox,
  errorLine,
  form,
  numberField,
  scrollToPart,
  slider,
  thumbnail,
} from '../views/controls.ts';
import { wholeNumber } from '../views/numbers.ts';
import type { TabPanel } from './tabs.ts';

const NAMES: Record<Pattern, string> = {
  random: 'Random',
  maze: 'Maze',
  loops: 'Loops',
  rooms: 'Rooms',
  caves: 'Caves',
  spiral: 'Spiral',
};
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
export class GeneratePanel implements TabPanel {
  readonly name = 'generate';
  readonly label = 'Generate';
  readonly #page: PageState;
  readonly #samples: TemplateResult[];
  #pattern: Pattern = 'maze';
  #seed = '';
  #density = 30;
  #ensurePath = true;
  /** The size chosen in the menu, until a grid of that size arrives. */
  #size?: Size;
  #followed?: GridSetup;
  /** The last grid made here. It has no recipe if walls were opened for ends that the user moved. */
  #made?: GridSetup;
  #error?: string;

  constructor(page: PageState) {
    this.#page = page;
    this.#samples = PATTERNS.map((pattern) => {
      const size = SAMPLE_SIZES[pattern] ?? { rows: 9, cols: 13 };
      const sample = generate(page.engine, { pattern, ...size, seed: 3 });
      return thumbnail(sample, (index) => sample.cells[index]);
    });
  }

  render(): TemplateResult {
    this.#follow(this.#page.setup);
    const { recipe } = this.#page.setup;
    const again = () => this.#generate(this.#pattern, this.#seed);
    const adjust = () => this.#generate(this.#pattern, this.#seed, true);
    const patternButton = (pattern: Pattern, at: number) =>
      html`<button
        type="button"
        class="choice-label"
        aria-pressed=${recipe?.pattern === pattern}
        @click=${() => this.#generate(pattern, '')}
      >
        ${this.#samples[at]}<b>${NAMES[pattern]}</b>
      </button>`;
    const setDensity = (density: number) => {
      this.#density = density;
      this.#page.update();
    };
    const setEnsurePath = (isOn: boolean) => {
      this.#ensurePath = isOn;
      if (this.#isGenerated) void adjust();
    };
    const density = { value: this.#density, least: 0, most: 100, unit: '%' };
    const seed = numberField('Seed', this.#seed, (text) => (this.#seed = text), 'any');

    return html`<div class="patterns" role="group" aria-label="Pattern" data-repeats>
        ${PATTERNS.map(patternButton)}
      </div>
      ${this.#pattern === 'random' ? slider('Walls', density, setDensity, adjust) : nothing}
      ${form('fields', again, html`${this.#sizeField(again)}${seed}<button class="button small">Make</button>`)}
      ${checkbox('Make sure there is a path', this.#ensurePath, setEnsurePath)}
      ${errorLine(this.#error)}`;
  }

  get #isGenerated(): boolean {
    const { setup } = this.#page;
    return setup.recipe !== undefined || setup === this.#made;
  }

  #sizeField(again: () => unknown): TemplateResult {
    const { grid } = this.#page.setup;
    const chosen = this.#size ?? grid;
    const others = SIZES.filter((size) => sizeText(size) !== sizeText(grid));
    const sizes = [grid, ...others].sort((a, b) => a.rows * a.cols - b.rows * b.cols);
    const choose = ({ target }: Event) => {
      const { rows, cols } = sizes[(target as HTMLSelectElement).selectedIndex];
      this.#size = { rows, cols };
      if (this.#isGenerated) again();
    };
    return html`<label class="field wide">
      <span>Size</span>
      <select @change=${choose}>
        ${sizes.map(
          (size) =>
            html`<option .selected=${live(sizeText(size) === sizeText(chosen))}>
              ${sizeText(size)}
            </option>`,
        )}
      </select>
    </label>`;
  }

  /** Shows the settings of a grid that came by a link, a reload or undo. */
  #follow(setup: GridSetup): void {
    const { recipe } = setup;
    if (recipe && recipe !== this.#followed?.recipe) {
      this.#pattern = recipe.pattern;
      this.#seed = String(recipe.seed);
      this.#density = recipe.density ?? this.#density;
      this.#ensurePath = recipe.ensurePath ?? false;
    }
    if (setup.grid !== this.#followed?.grid) this.#size = undefined;
    this.#followed = setup;
  }

  async #generate(pattern: Pattern, typedSeed: string, keepsEnds = false): Promise<void> {
    const page = this.#page;
    const { rows, cols } = this.#size ?? page.setup.grid;
    this.#error = undefined;
    try {
      const seed = typedSeed.trim()
        ? wholeNumber('Seed', typedSeed, 0, MAX_SEED)
        : Math.floor(Math.random() * RANDOM_SEED_LIMIT);
      const settings = { density: this.#density, ensurePath: this.#ensurePath };
      const recipe: Recipe = { pattern, rows, cols, seed, ...settings };
      this.#pattern = pattern;
      this.#seed = String(seed);
      const { grid, rules, start, goal } = page.setup;
      const setup =
        keepsEnds && this.#isGenerated && sizeText(grid) === sizeText(recipe)
          ? await page.loading.run('Generating', (tasks) =>
              tasks.regenerate(recipe, { rules, start, goal }),
            )
          : await page.generate(recipe);
      if (!setup) return;
      this.#made = setup;
      page.replace('generating', setup);
      if (typedSeed === '') scrollToPart('.toolbar');
    } catch (error) {
      this.#error = messageOf(error);
      page.update();
    }
  }
}
