// The scale of ring colours. This file gives it as CSS, and palette.ts as RGB.

const RING_STOPS = 5;

/** Where a distance lies on the scale: `share` of the way from stop `below` (from 0) to the next. */
export function placeOnScale(distance: number, rings: number): { below: number; share: number } {
  const last = RING_STOPS - 1;
  // A short run uses only the first stops, so that neighbouring rings have similar colours.
  const place = Math.min(last, (Math.max(distance - 1, 0) * last) / Math.max(rings - 1, last));
  const below = Math.min(Math.floor(place), last - 1);
  return { below, share: place - below };
}

/** A ring's colour as a CSS value that follows the theme. */
export function ringCss(distance: number, rings: number): string {
  const { below, share } = placeOnScale(distance, rings);
  const stop = (index: number) => `var(--ringwalk-ring-${index + 1})`;
  return `color-mix(in srgb, ${stop(below)}, ${stop(below + 1)} ${(share * 100).toFixed(1)}%)`;
}
