// A canvas cannot use CSS custom properties, so each board colour is set on a hidden element. The
// browser resolves the colour there, and a CSS transition tells us when it changes.

import { html, type TemplateResult } from 'lit';
import { BOARD_COLORS, buildPalette, type Palette, resolveColor } from '../theme/palette.ts';
import { colorIn } from '../theme/tokens.ts';

export function probesView(changed: () => void): TemplateResult {
  return html`<div class="probes" @transitionend=${changed}>${BOARD_COLORS.map(
    (name) =>
      html`<i .style=${`background:var(--ringwalk-${name},${colorIn('light', name)})`}></i>`,
  )}</div>`;
}

/** A colour that is not opaque is mixed with what lies behind the board. */
export function readProbes(probes: Element): Palette {
  const { color: pageColor, fontFamily } = getComputedStyle(probes);
  return buildPalette((name) => {
    const color = backgroundOf(probes.children[BOARD_COLORS.indexOf(name)]);
    return resolveColor(color, () => [pageColor, ...backgroundsBehind(probes)]);
  }, fontFamily);
}

function backgroundOf(element: Element): string {
  return getComputedStyle(element).backgroundColor;
}

/** The background colours of an element's ancestors, outermost first. */
function backgroundsBehind(element: Element): string[] {
  const parent =
    element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return parent ? [...backgroundsBehind(parent), backgroundOf(parent)] : [];
}
