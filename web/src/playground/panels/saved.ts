import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { StoredList } from '../../common/storage/stored-list.ts';
import { sizeText } from '../../engine/grid.ts';
import { packedCell } from '../../share/bits.ts';
import { unpack } from '../model/packed.ts';
import type { PageState } from '../page-state.ts';
import { type GridRecord, recordOf } from '../storage/record.ts';
import { saves, whyNotSaved } from '../storage/stores.ts';
import { errorLine, form, scrollToPart, thumbnail } from '../views/controls.ts';
import type { TabPanel } from './tabs.ts';

/** Named saves, and the drafts of other tabs and earlier visits. */
export class SavedPanel implements TabPanel {
  readonly name = 'saved';
  readonly label = 'Saved';
  readonly #page: PageState;
  readonly #saves: StoredList<GridRecord>;
  readonly #earlier: StoredList<GridRecord>;
  #typed = '';

  constructor(page: PageState) {
    this.#page = page;
    const grids = {
      describe: (record: GridRecord) => ({
        name: record.name ?? 'Unnamed grid',
        detail: sizeText(record),
      }),
      picture: (record: GridRecord) =>
        thumbnail(record, (index) => packedCell(record.walls, index)),
      open: (record: GridRecord) => {
        page.replace('opening a saved grid', unpack(record));
        scrollToPart('.toolbar');
      },
      update: page.update,
    };
    this.#saves = new StoredList({ ...grids, title: 'Saved grids', source: saves });
    this.#earlier = new StoredList({ ...grids, title: 'Earlier work', source: page.drafts });

    const refreshIfShown = () => document.getElementById('save-name') && this.opened();
    page.drafts.onChange = () => {
      page.update();
      refreshIfShown();
    };
    // Another tab may have saved meanwhile.
    addEventListener('focus', refreshIfShown);
  }

  opened(): void {
    void this.#saves.refresh();
    void this.#earlier.refresh();
  }

  render(): TemplateResult {
    const nameField = html`<label class="field wide">
        <span>Name for this grid</span>
        <input
          id="save-name"
          type="text"
          maxlength="80"
          autocomplete="off"
          .value=${live(this.#typed)}
          @input=${({ target }: Event) => (this.#typed = (target as HTMLInputElement).value)}
        />
      </label>
      <button class="button primary small">Save</button>`;
    return html`${form('fields', () => this.#save(), nameField)}
      ${errorLine(whyNotSaved(this.#saves.failure ?? this.#earlier.failure))}
      ${this.#saves.render()} ${this.#earlier.render()}
      <p class="hint">Grids are stored in this browser. The one you’re working on is saved automatically.</p>`;
  }

  /** A name that is taken makes a second save: nothing is overwritten. */
  #save(): Promise<boolean> {
    const name = this.#typed.trim() || `Grid ${this.#saves.entries.length + 1}`;
    return this.#saves.refresh(async () => {
      await saves.put({ key: saves.newKey(), record: recordOf(this.#page.setup, name) });
      this.#typed = '';
    });
  }
}
