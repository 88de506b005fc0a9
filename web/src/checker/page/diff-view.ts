import { diffWordsWithSpace, structuredPatch } from 'diff';
import { html, nothing } from 'lit';

const SIGNS: Record<string, { look: string; spoken: string }> = {
  '-': { look: 'removed', spoken: 'Remove line' },
  '+': { look: 'added', spoken: 'Add' },
  ' ': { look: '', spoken: 'Keep line' },
};

/** The lines that differ between two versions of the code, with one line on either side. */
export function diffView(before: string, after: string) {
  const { hunks } = structuredPatch('', '', `${before}\n`, `${after}\n`, '', '', { context: 1 });
  const texts = hunks.flatMap(({ lines }) => lines.map((line) => line.slice(1)));
  // The indentation that they all share would only take up room.
  const indent = Math.min(...texts.filter((text) => text.trim()).map((text) => text.search(/\S/)));
  return html`<div class="diff">
    ${hunks.map(({ lines, oldStart }) => html`<div>${hunkView(lines, oldStart, indent)}</div>`)}
  </div>`;
}

/** Each line begins with its sign. */
function hunkView(lines: string[], firstLine: number, indent: number) {
  const signs = lines.map((line) => line[0]).join('');
  const textOf = (index: number) => lines[index].slice(1 + indent);
  let number = firstLine;
  return lines.map(([sign], index) => {
    const pair = replacementAround(signs, index);
    const words = pair && changedWords(textOf(pair[0]), textOf(pair[1]), sign);
    const { look, spoken } = SIGNS[sign];
    return html`<p class=${look}>
      <span class="visually-hidden">${spoken}</span>
      <span class="number">${sign === '+' ? nothing : number++}</span>
      <span aria-hidden="true">${sign.replace('-', '−')}</span>
      <code>${words ?? textOf(index)}</code>
    </p>`;
  });
}

/** Where some lines are replaced one for one, the indices of the old and new line that this is one of. */
function replacementAround(signs: string, index: number): [number, number] | undefined {
  for (const { 1: removed, 2: added, index: first } of signs.matchAll(/(-+)(\++)/g)) {
    const { length } = removed;
    if (added.length !== length || index < first || index >= first + 2 * length) continue;
    const old = first + ((index - first) % length);
    return [old, old + length];
  }
  return undefined;
}

function changedWords(before: string, after: string, sign: string) {
  return diffWordsWithSpace(before, after)
    .filter(({ added, removed }) => (sign === '+' ? !removed : !added))
    .map(({ value, added, removed }) => (added || removed ? html`<mark>${value}</mark>` : value));
}
