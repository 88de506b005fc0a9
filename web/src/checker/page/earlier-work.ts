import { render } from 'lit';
import { counted } from '../../common/format.ts';
import type { Drafts } from '../../common/storage/drafts.ts';
import { StoredList } from '../../common/storage/stored-list.ts';
import { LANGUAGES } from '../../judge/languages/index.ts';
import { type Draft, type DraftRecord, draftOf } from './draft.ts';
import { element } from './element.ts';

/** Nearly every solution begins with the same imports and class, so these lines tell none apart. */
const USUAL_OPENING =
  /^\s*((import|from|package|using|(public )?class) |# *(include|pragma)|(public|private) *:\s*$|\/\*|\*|\{?\s*$)/;

/** Lists replaced code and that of other tabs under the editor. Returns a way to refresh the list. */
export function showEarlierWork(
  drafts: Drafts<DraftRecord>,
  open: (draft: Draft) => void,
): () => void {
  const list: StoredList<DraftRecord> = new StoredList({
    title: 'Earlier work',
    source: drafts,
    describe,
    open: (record) => open(draftOf(record)),
    update: () => render(list.render(), element('earlier')),
  });
  const refresh = () => void list.refresh();
  // Another tab may have saved meanwhile.
  addEventListener('focus', refresh);
  refresh();
  return refresh;
}

function describe({ code, language }: DraftRecord): { name: string; detail: string } {
  const lines = code.trim().split('\n');
  const firstOwnLine = lines.find((line) => !USUAL_OPENING.test(line));
  const known: Record<string, { name: string }> = LANGUAGES;
  return {
    name: (firstOwnLine ?? lines[0]).trim().slice(0, 80),
    detail: `${known[language]?.name ?? language}, ${counted(lines.length, 'line')}`,
  };
}
