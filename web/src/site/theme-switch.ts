import { StoredItem } from '../common/storage/stored-item.ts';
import type { Theme } from '../theme/tokens.ts';

/** early.js reads it too, before the first paint. */
const storedTheme = new StoredItem<Theme>('ringwalk:theme:1', {
  parse: (text) => (text === 'light' || text === 'dark' ? text : undefined),
  stringify: String,
});

export function startThemeSwitch(): void {
  const button = document.getElementById('theme-switch') as HTMLElement;
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const systemTheme = () => (system.matches ? 'dark' : 'light');
  const isDark = () => (dataset.theme ?? systemTheme()) === 'dark';
  const describe = () => button.setAttribute('aria-pressed', String(isDark()));
  const apply = (theme: Theme | undefined) => {
    if (theme === undefined) delete dataset.theme;
    else dataset.theme = theme;
    describe();
  };

  describe();
  system.addEventListener('change', describe);
  button.addEventListener('click', () => {
    const other = isDark() ? 'light' : 'dark';
    // Choosing the system's theme clears the choice, so that the site follows the system again.
    const choice = other === systemTheme() ? undefined : other;
    apply(choice);
    storedTheme.write(choice);
  });
  storedTheme.watch(apply);
}
