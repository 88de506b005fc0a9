import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { icon } from '../elements.ts';
import { type Dated, type Entry, failureOf, type StorageFailure } from './record-store.ts';
import './stored-list.css';

const WHEN = new Intl.DateTimeFormat(undefined, {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: 'numeric',
});
const DELETE_ICON = 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13';

type Listed<R> = Entry<R> & { isOpenElsewhere?: boolean };

interface Setup<R> {
  title: string;
  /** A `RecordStore` or `Drafts`. */
  source: {
    list(): Promise<Listed<R>[]>;
    put(entry: Entry<R>): Promise<void>;
    remove(entry: Entry<R>): Promise<void>;
  };
  describe(record: R): { name: string; detail: string };
  picture?(record: R): unknown;
  open(record: R): void;
  /** Asks for `render` to be called again. */
  update(): void;
}

/** A list of saves or earlier work, with buttons to open, delete and undo the last deletion. */
export class StoredList<R extends Dated> {
  entries: Listed<R>[] = [];
  failure?: StorageFailure;
  readonly #setup: Setup<R>;
  #deleted?: Entry<R>;

  constructor(setup: Setup<R>) {
    this.#setup = setup;
  }

  /** Reads the list again, after making `change` to it. Resolves to whether all went well. */
  async refresh(change?: () => Promise<void>): Promise<boolean> {
    try {
      await change?.();
      this.entries = await this.#setup.source.list();
      this.failure = undefined;
    } catch (error) {
      this.failure = failureOf(error);
    }
    this.#setup.update();
    return !this.failure;
  }

  render(): TemplateResult | typeof nothing {
    const { title } = this.#setup;
    if (this.entries.length === 0 && !this.#deleted) return nothing;
    const rows = repeat(
      this.entries,
      ({ key }) => key,
      (entry) => this.#row(entry),
    );
    return html`<div class="stored-list">
      <h2 tabindex="-1">${title}</h2>
      <ul aria-label=${title} ?hidden=${this.entries.length === 0}>${rows}</ul>
      <div role="status">${this.#deleted ? this.#restoreOffer(this.#deleted) : nothing}</div>
    </div>`;
  }

  #row(entry: Listed<R>): TemplateResult {
    const { describe, picture, open } = this.#setup;
    const { record, isOpenElsewhere } = entry;
    const { name, detail } = describe(record);
    const remove = html`<button type="button" class="button quiet small round" title="Delete"
      aria-label="Delete ${name}" @click=${(event: Event) => this.#delete(event, entry)}>
      ${icon(DELETE_ICON)}
    </button>`;
    return html`<li>
      <button type="button" class="open" @click=${() => open(record)}>
        ${guard([record], () => picture?.(record))}
        <span>
          <b>${name}</b>
          <small>${detail} · ${isOpenElsewhere ? 'Open in another tab' : WHEN.format(record.savedAt)}</small>
        </span>
      </button>
      ${isOpenElsewhere ? nothing : remove}
    </li>`;
  }

  #restoreOffer(deleted: Entry<R>): TemplateResult {
    const restore = (event: Event) => {
      focusHeading(event);
      return this.refresh(async () => {
        await this.#setup.source.put(deleted);
        this.#deleted = undefined;
      });
    };
    return html`<span>Deleted “${this.#setup.describe(deleted.record).name}”.</span>
      <button type="button" class="button small" @click=${restore}>Restore</button>`;
  }

  #delete(event: Event, entry: Entry<R>): Promise<boolean> {
    focusHeading(event);
    return this.refresh(async () => {
      await this.#setup.source.remove(entry);
      this.#deleted = entry;
    });
  }
}

/** Moves focus to the heading, because the pressed button is about to be removed. */
function focusHeading({ currentTarget }: Event): void {
  const list = (currentTarget as Element).closest('.stored-list');
  list?.querySelector('h2')?.focus({ preventScroll: true });
}
