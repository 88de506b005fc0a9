/** How far apart, in CSS pixels, the two presses of a double click may be. */
const NEAR = 10;
/** The usual time limit of a double click. It is used for events that carry no click count. */
const QUICK_MS = 500;

/**
 * Makes a double click or double tap inside `root` act once, even if the first click puts something
 * else under the pointer. Buttons that are meant to be pressed quickly, such as those that step,
 * opt out with `data-repeats` on themselves or around them.
 *
 * `alsoEvents` names other events that a press causes, such as a board's picks.
 */
export function ignoreDoubleClicks(root: Document | ShadowRoot, ...alsoEvents: string[]): void {
  let last: { event: PointerEvent; isOnButton: boolean } | undefined;
  let isNear = false;
  let isSecond = false;
  const listen = <E extends Event>(type: string, listener: (event: E) => void) =>
    root.addEventListener(type, listener as EventListener, { capture: true });

  listen('pointerdown', (event: PointerEvent) => {
    const first = last?.event;
    isNear = !!first && Math.hypot(event.x - first.x, event.y - first.y) <= NEAR;
    const isQuick = isNear && !!first && event.timeStamp - first.timeStamp < QUICK_MS;
    isSecond = isQuick && event.pointerType === 'touch';
    const isOnButton = isWithin(event, 'button');
    // The first click removed the button. A board in its place must not begin a stroke.
    if (isQuick && last?.isOnButton && !isOnButton) event.stopPropagation();
    last = { event, isOnButton };
  });
  // For a mouse the click count decides, so that the user's double-click setting applies.
  listen('mousedown', ({ detail }: MouseEvent) => {
    isSecond ||= isNear && detail > 1;
  });
  listen('keydown', () => {
    isSecond = false;
  });

  const ignoreIfSecond = (event: Event) => {
    if (!isSecond || isWithin(event, '[data-repeats]')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  listen('click', (event: MouseEvent) => {
    // A click that a script or a screen reader makes has no count.
    if (event.detail > 0 && isWithin(event, 'button, a, summary, label')) ignoreIfSecond(event);
  });
  for (const type of alsoEvents) listen(type, ignoreIfSecond);
}

function isWithin(event: Event, selector: string): boolean {
  return event.composedPath().some((node) => node instanceof Element && node.matches(selector));
}
