import { html } from 'lit';
import type { ProblemId } from '../../engine/mistakes.ts';
import { highlight } from '../../listings/highlight.ts';
import { adviceFor } from '../judge/advice.ts';
import type { MistakeName } from '../judge/catalogue.ts';
import type { LanguageId } from '../languages/index.ts';

/** The fix stays folded, for those who would rather find it themselves. */
export function fixView(mistakes: MistakeName[], problem: ProblemId, language: LanguageId) {
  const fixes = new Map(
    mistakes.map((name) => adviceFor(name, problem)).map((fix) => [fix.advice, fix[language]]),
  );
  return html`<div class="fix">
    <span>How is it fixed?</span>
    <button type="button" class="button small" aria-expanded="false" @click=${toggle}>Show me</button>
    <div hidden>
    ${[...fixes].map(([advice, code]) => html`<p>${advice}</p>${codeView(code, language)}`)}
  </div>
  </div>`;
}

function toggle({ currentTarget }: Event): void {
  const button = currentTarget as HTMLElement;
  const isHidden = button.nextElementSibling?.toggleAttribute('hidden');
  button.setAttribute('aria-expanded', String(!isHidden));
}

function codeView(code: string, language: LanguageId) {
  const lines = highlight(code, language).map((tokens) => [
    tokens.map(({ kind, text }) => html`<span class=${kind}>${text}</span>`),
    '\n',
  ]);
  return html`<pre tabindex="0"><code>${lines}</code></pre>`;
}
