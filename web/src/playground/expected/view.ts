import { html, nothing } from 'lit';
import { anyOf, capitalised } from '../../common/format.ts';
import { RULE_LABELS } from '../../common/rule-labels.ts';
import { MISTAKES } from '../../judge/check/catalogue.ts';
import type { Explanation, Reason } from '../../judge/check/explain.ts';

export function explanationView(expected: number, { right, reasons, thorough }: Explanation) {
  if (expected === right) return html`<p>${right} is the right answer under these rules.</p>`;
  const limit = thorough
    ? nothing
    : html`<p class="aside">On a grid this large, we only try the other rules and ways of counting.</p>`;
  if (reasons.length === 0) {
    return html`<p>
        The answer is ${right}. We tried the other rules and the common mistakes, and none gives ${expected} here.
        The <a href="check.html">checker</a> can test your actual code.
      </p>
      ${limit}`;
  }
  return html`<p>The answer is ${right}. We can only guess how you got ${expected}, but on this grid ${reasons.length > 1 ? 'each of these gives' : 'this gives'} it:</p>
    <ul>${reasons.map(reasonView)}</ul>
    <p>To find out for sure, paste your code into the <a href="check.html">checker</a>.</p>
    ${limit}`;
}

function reasonView({ rules, mistakes, missing }: Reason) {
  const parts = [
    ...(rules ? [html`<strong>${capitalised(RULE_LABELS[rules].phrase)}</strong>`] : []),
    ...mistakes.map((name) => html`<a href="check.html#${name}">${MISTAKES[name].title}</a>`),
  ];
  return html`<li>
    ${parts.map((part, place) => html`${place > 0 ? ', together with ' : ''}${part}`)}${missing && html`: ${anyOf(missing)}`}
    <span class="aside">${mistakes.length === 0 ? '(another rule)' : nothing}</span>
  </li>`;
}
