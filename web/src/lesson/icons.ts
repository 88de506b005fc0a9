/** SVG paths, for a 24 × 24 view box. */
export const ICONS = {
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z',
  again: 'M5 5v5h5M5.5 10a7.2 7.2 0 1 1 .2 5',
  back: 'M14.5 6l-6 6 6 6',
  forward: 'M9.5 6l6 6-6 6',
  close: 'M6 6l12 12M18 6L6 18',
  fullScreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  speech: 'M4 10v4h3l5 4V6l-5 4zM16 9.5a4 4 0 0 1 0 5M18.5 6.5a8 8 0 0 1 0 11',
};
