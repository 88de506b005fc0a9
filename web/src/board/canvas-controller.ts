import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** iOS refuses a canvas with more device pixels than 4096 × 4096. */
const MAX_CANVAS_SIDE = 4096;

let isPrinting = false;
// A server that imports the player has no window to listen to.
globalThis.addEventListener?.('beforeprint', () => {
  isPrinting = true;
});
globalThis.addEventListener?.('afterprint', () => {
  isPrinting = false;
});

/**
 * Watches an element's size, pixel ratio and visibility, and calls `draw` in one frame for any
 * number of changes. Out of view, nothing is drawn.
 */
export class CanvasController implements ReactiveController {
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #draw: () => void;
  #stop?: AbortController;
  #frame = 0;
  #isNearViewport = false;
  #isDirty = false;
  width = 0;
  height = 0;

  constructor(host: ReactiveControllerHost & HTMLElement, draw: () => void) {
    this.#host = host;
    this.#draw = draw;
    host.addController(this);
  }

  /** Device pixels for each CSS pixel. */
  get scale(): number {
    // A slide may be enlarged by a transform. Rounding avoids a resize per frame while it animates.
    const enlargement = this.#host.getBoundingClientRect().width / (this.width || 1);
    const wanted = devicePixelRatio * Math.max(1, Math.round(enlargement * 4) / 4);
    return Math.min(wanted, MAX_CANVAS_SIDE / Math.max(this.width, this.height));
  }

  markDirty(): void {
    this.#isDirty = true;
    if (this.#isNearViewport) this.#frame ||= requestAnimationFrame(() => this.#flush());
  }

  hostConnected(): void {
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    const resizes = new ResizeObserver((entries) => {
      ({ width: this.width, height: this.height } = entries[entries.length - 1].contentRect);
      this.markDirty();
    });
    const visibility = new IntersectionObserver(
      (entries) => {
        this.#isNearViewport = entries[entries.length - 1].isIntersecting;
        this.markDirty();
      },
      { rootMargin: '200px' },
    );
    for (const observer of [resizes, visibility]) {
      observer.observe(this.#host);
      signal.addEventListener('abort', () => observer.disconnect());
    }
    addEventListener('beforeprint', () => this.#isDirty && this.#flush(), { signal });
    addEventListener('resize', () => this.markDirty(), { signal });
    this.#watchPixelRatio(signal);
  }

  /** An element that is made for printing gets no frame and no observer's report before it. */
  hostUpdated(): void {
    if (!isPrinting || this.width > 0) return;
    ({ clientWidth: this.width, clientHeight: this.height } = this.#host);
    this.#flush();
  }

  hostDisconnected(): void {
    this.#stop?.abort();
    this.#isNearViewport = false;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  #watchPixelRatio(signal: AbortSignal): void {
    const changed = () => {
      this.markDirty();
      this.#watchPixelRatio(signal);
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { once: true, signal });
  }

  #flush(): void {
    this.#frame = 0;
    this.#isDirty = false;
    this.#draw();
  }
}
