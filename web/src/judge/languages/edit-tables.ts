// Apart from index.ts, so that the parsers are loaded only where code is edited.

import type { EditTable } from '../fix/edit-table.ts';
import type { LanguageId } from './index.ts';
import { javascriptEdits } from './javascript/edits.ts';
import { pythonEdits } from './python/edits.ts';

export const EDIT_TABLES: Partial<Record<LanguageId, EditTable>> = {
  python: pythonEdits,
  javascript: javascriptEdits,
};
