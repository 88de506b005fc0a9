import { stringify } from 'devalue';
import escapeHtml from 'lodash/escape.js';
import { type CheckedFile, tallyOf } from '../../judge/check/checked-file.ts';
import { summaryOf } from '../../judge/check/summary.ts';
import { readBuiltText } from '../../judge/native/built-file.ts';

/**
 * The page of checker/report, with these results as its data. Its script replaces the plain list,
 * which is for previews that run none. `stringify` writes no "<", so nothing can end its element.
 */
export function reportOf(files: CheckedFile[]): string {
  const items = files.map((checked) => {
    const { file } = checked;
    const { heading, text } = summaryOf(checked);
    return `<li>${escapeHtml(file)}: <b>${heading}.</b> ${escapeHtml(text)}</li>`;
  });
  const results = `
<h1>${tallyOf(files).passed}</h1>
<ul>${items.join('\n')}</ul>
<p>Open this file in a browser to see the grids, the replays and the fixes.</p>
<script id="results" type="application/json">${stringify({ files, date: new Date() })}</script>`;
  return readBuiltText('report.html').replace('<!-- results -->', () => results);
}
