import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Drafts } from '../../common/storage/drafts.ts';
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
export function savedPanel(page: PageState, drafts: Drafts<GridRecord>): TabPanel {
  let typed = '';
  const grids = {
    describe: (record: GridRecord) => ({
      name: record.name ?? 'Unnamed grid',
      detail: sizeText(record),
    }),
    picture: (record: GridRecord) => thumbnail(record, (index) => packedCell(record.walls, index)),
    open: (record: GridRecord) => {
      page.replace('opening a saved grid', unpack(record));
      scrollToPart('.toolbar');
    },
    update: page.update,
  };
  const named = new StoredList({ ...grids, title: 'Saved grids', source: saves });
  const earlier = new StoredList({ ...grids, title: 'Earlier work', source: drafts });

  const refreshIfShown = () => document.getElementById('save-name') && opened();
  drafts.onChange = () => {
    page.update();
    refreshIfShown();
  };
  // Another tab may have saved meanwhile.
  addEventListener('focus', refreshIfShown);

  function opened(): void {
    void named.refresh();
    void earlier.refresh();
  }

  function render(): TemplateResult {
    const nameField = html`<label class="field wide">
        <span>Name for this grid</span>
        <input
          id="save-name"
          type="text"
          maxlength="80"
          autocomplete="off"
          .value=${live(typed)}
          @input=${({ target }: Event) => (typed = (target as HTMLInputElement).value)}
        />
      </label>
      <button class="button primary small">Save</button>`;
    return html`${form('fields', save, nameField)}
      ${errorLine(whyNotSaved(named.failure ?? earlier.failure))}
      ${named.render()} ${earlier.render()}
      <p class="hint">Grids are stored in this browser. The one you’re working on is saved automatically.</p>`;
  }

  /** A name that is taken makes a second save: nothing is overwritten. */
  function save(): Promise<boolean> {
    const name = typed.trim() || `Grid ${named.entries.length + 1}`;
    return named.refresh(async () => {
      await saves.put({ key: saves.newKey(), record: recordOf(page.setup, name) });
      typed = '';
    });
  }

  return { opened, render };
}
