import { html } from 'lit';
import type { TrialRules } from '../../engine/mistakes.ts';
import { adviceFor } from '../../judge/check/advice.ts';
import type { MistakeName } from '../../judge/check/catalogue.ts';
import type { LanguageId } from '../../judge/languages/index.ts';
import { highlightedLines } from './code-views.ts';

/** How these mistakes are usually fixed. It stays folded, for those who would rather work it out. */
export function adviceView(mistakes: MistakeName[], rules: TrialRules, language: LanguageId) {
  const fixes = new Map(
    mistakes.map((name) => adviceFor(name, rules, language)).map((fix) => [fix.advice, fix.code]),
  );
  const codeView = (code: string) => highlightedLines(code, language).map((line) => [line, '\n']);
  return html`<details class="advice">
    <summary>How is this usually fixed?</summary>
    ${[...fixes].map(([advice, code]) => html`<p>${advice}</p><pre><code>${codeView(code)}</code></pre>`)}
  </details>`;
}
