// The top of the report: how many passed, and a row for each file.

import { html, nothing } from 'lit';
import { type CheckedFile, gistOf, lineOf, tallyOf } from '../../judge/check/checked-file.ts';
import { summaryOf } from '../../judge/check/summary.ts';
import { LANGUAGES } from '../../judge/languages/index.ts';
import { sentenceView } from '../page/code-views.ts';
import { toneIcon } from '../page/tone-icon.ts';
import { badgeView, sectionId } from './file-view.ts';

export function overview(files: CheckedFile[], date: Date) {
  const { passed, others } = tallyOf(files);
  const when = date.toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' });
  // The table says the same to a screen reader.
  const tiles = files.map((checked) => {
    const { file } = checked;
    const { tone, heading } = summaryOf(checked);
    return html`<span class=${tone} title="${file}: ${heading}">${toneIcon(tone)}</span>`;
  });
  return html`<section id="files">
    <div class="opening">
      <h1>${passed}</h1>
      <p class="lede">${others ? `${others}. ` : nothing}Checked on ${when}.</p>
    </div>
    <p class="tiles" aria-hidden="true">${files.length > 1 ? tiles : nothing}</p>
    <div class="card files">
      <table>
        <thead><tr><th>File</th><th>Language</th><th>Problem</th><th>Verdict</th><th>Line</th><th>What we found</th></tr></thead>
        <tbody>${files.map(rowView)}</tbody>
      </table>
    </div>
    <p class="aside">“Passed” means right on every grid that we tried. That is good evidence, though not a proof.</p>
  </section>`;
}

function rowView(checked: CheckedFile, index: number) {
  const { file, language, problem, verdict } = checked;
  return html`<tr>
    <th scope="row">${verdict.kind === 'passed' ? file : html`<a href="#${sectionId(index)}">${file}</a>`}</th>
    <td class="language">${LANGUAGES[language].name}</td>
    <td class="problem">${problem}</td>
    <td class="verdict">${badgeView(summaryOf(checked))}</td>
    <td class="line-number">${lineOf(checked)}</td>
    <td class="gist">${sentenceView(gistOf(checked))}</td>
  </tr>`;
}
