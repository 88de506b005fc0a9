/** The keys that each kind of control uses. The first selector that matches decides. */
const OWN_KEYS: [selector: string, keys: RegExp][] = [
  ['button', /^( |Enter)$/],
  ['[type=range]', /^(Arrow|Page|Home|End)/],
  ['input', /^(.|Enter|Backspace|Delete|ArrowLeft|ArrowRight|Home|End)$/],
  ['select', /^( |Enter|Arrow|Page|Home|End)/],
  ['pre', /^( |Arrow|Page|Home|End)/],
  ['.strip', /^Arrow(Left|Right)/],
];

/**
 * Stops the keys that a control uses from reaching the page, where slide decks and documentation
 * themes listen for them. All other keys pass.
 */
export function keepOwnKeys(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // The control may be inside a practice figure's shadow root.
  const control = event.composedPath()[0] as Element;
  const [, keys] = OWN_KEYS.find(([selector]) => control.matches(selector)) ?? [];
  if (keys?.test(event.key)) event.stopPropagation();
}
