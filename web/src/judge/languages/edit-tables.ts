// Apart from index.ts, so that the parsers are loaded only where code is edited.

import type { EditTable } from '../fix/edit-table.ts';
import { cppEdits } from './cpp/edits.ts';
import type { LanguageId } from './index.ts';
import { javaEdits } from './java/edits.ts';
import { javascriptEdits } from './javascript/edits.ts';
import { pythonEdits } from './python/edits.ts';

export const EDIT_TABLES: Record<LanguageId, EditTable> = {
  python: pythonEdits,
  javascript: javascriptEdits,
  cpp: cppEdits,
  java: javaEdits,
};
