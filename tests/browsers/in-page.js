// These functions are sent to the browser as text, so each must stand alone.

/** Runs before a page's own scripts. It keeps errors where a reload does not lose them. */
export function recordErrors() {
  const record = (text) => {
    sessionStorage.testErrors = `${sessionStorage.testErrors ?? ''}${location.pathname}: ${text}\n`;
  };
  addEventListener('error', (event) => record(event.message));
  addEventListener('unhandledrejection', (event) => record(event.reason));
  addEventListener('securitypolicyviolation', (event) =>
    record(`${event.violatedDirective} blocked ${event.blockedURI}`),
  );
  const logError = console.error;
  console.error = (...parts) => {
    record(parts.join(' '));
    logError(...parts);
  };
}

/** The visible elements that match, with their names and text, through every shadow root. */
export function visibleElements(selector, scope) {
  const childrenOf = (node) =>
    node.localName === 'slot'
      ? node.assignedNodes({ flatten: true })
      : [...(node.shadowRoot ?? node).childNodes];
  const isShown = (element) =>
    element.getClientRects().length > 0 || getComputedStyle(element).display === 'contents';
  const textOf = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    return node instanceof Element && isShown(node) ? childrenOf(node).map(textOf).join('') : '';
  };
  const tidy = (text) => text.replace(/\s+/g, ' ').trim();
  const nameOf = (element) => {
    const id = element.getAttribute('aria-labelledby');
    const label = element.getRootNode().getElementById(id) ?? element.labels?.[0] ?? element;
    return element.getAttribute('aria-label') ?? tidy(textOf(label));
  };
  const found = [];
  const visit = (element) => {
    if (!(element instanceof Element)) return;
    if (element.matches(selector) && isShown(element)) {
      found.push({ element, name: nameOf(element), text: tidy(textOf(element)) });
    }
    childrenOf(element).forEach(visit);
  };
  visit(scope ?? document.body);
  return found;
}

/** How far a cell's middle is from the board's. `element` is the board or its canvas. */
export function offsetOfCell(element, [row, col]) {
  const { view } = (element.layout ? element : element.getRootNode().host).layout();
  return {
    x: Math.round(view.left + (col + 0.5) * view.cell - view.width / 2),
    y: Math.round(view.top + (row + 0.5) * view.cell - view.height / 2),
  };
}
