import { stylesOf } from '../common/elements.ts';
import { declarations, type Theme } from '../theme/tokens.ts';
import code from './code.css?inline';
import frontier from './frontier.css?inline';
import player from './player.css?inline';

// A custom property cannot have itself as its default. So the outer element copies the page's
// value, or else the theme's, to a private name, and the frame copies that back to the public name.
const defaults = (theme: Theme) =>
  declarations(theme, (name, value) => `--_${name}:var(--ringwalk-${name},${value})`) +
  `color-scheme:${theme};`;

const themes = `
  .theme{${defaults('light')}}
  .theme.dark{${defaults('dark')}}
  @media (prefers-color-scheme:dark){.theme.auto{${defaults('dark')}}}
  .frame{${declarations('light', (name) => `--ringwalk-${name}:var(--_${name})`)}}
`;

export const playerStyles = stylesOf(player, frontier, code, themes);
