export type Theme = 'light' | 'dark';

/** Every colour, as [light, dark]. Each is the CSS custom property `--ringwalk-NAME`. */
const COLORS = {
  paper: ['#faf8f4', '#12141a'],
  surface: ['#ffffff', '#1b1e26'],
  sunken: ['#f4f1ea', '#14171e'],
  ink: ['#1e2230', '#eceef4'],
  muted: ['#5a6072', '#a5abbd'],
  line: ['#e3dfd5', '#2e3340'],
  /** The border of a control. Its contrast is 3:1 against every background. */
  edge: ['#848897', '#757c90'],
  accent: ['#3f46c8', '#a9b0ff'],
  'on-accent': ['#ffffff', '#14162b'],
  'accent-soft': ['#ebecfd', '#292d4d'],
  danger: ['#b3261e', '#ff9d94'],
  'danger-soft': ['#fdeceb', '#3a2022'],
  success: ['#13693f', '#7bdca6'],
  'success-soft': ['#e5f5ec', '#173025'],
  open: ['#efebe2', '#262a35'],
  wall: ['#343a4d', '#737b92'],
  path: ['#c81e5b', '#e0246a'],
  // Lightness falls from each ring to the next, so the order survives any colour blindness.
  'ring-1': ['#fde68a', '#fde68a'],
  'ring-2': ['#a8e09a', '#a8e09a'],
  'ring-3': ['#5fcdb5', '#5fcdb5'],
  'ring-4': ['#55aee0', '#55aee0'],
  'ring-5': ['#8b8cf0', '#8b8cf0'],
  'ring-ink': ['#161a28', '#161a28'],
  /** A queued cell that is too small for a disc. It differs from every ring and from a wall. */
  queued: ['#f2720c', '#ff8f2e'],
  highlight: ['#fdf0bf', '#39351f'],
  keyword: ['#7a2fb8', '#d2a8ff'],
  literal: ['#0b6675', '#7fd5e3'],
} as const satisfies Record<string, readonly [string, string]>;

export type ColorName = keyof typeof COLORS;

export const FONTS = {
  font: 'system-ui, -apple-system, "Segoe UI", Roboto, Lato, sans-serif',
  'font-mono': 'ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace',
} as const;

export function colorIn(theme: Theme, name: ColorName): string {
  return COLORS[name][theme === 'light' ? 0 : 1];
}

/** One CSS declaration for each token of a theme. */
export function declarations(theme: Theme, declare: (name: string, value: string) => string) {
  const colors = Object.keys(COLORS).map((name) => [name, colorIn(theme, name as ColorName)]);
  return [...colors, ...Object.entries(FONTS)]
    .map(([name, value]) => `${declare(name, value)};`)
    .join('');
}
