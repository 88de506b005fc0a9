// Runs before the first paint, and in browsers too old for the rest of the site. It is copied as it
// is, so it keeps to the syntax of 2015.
(() => {
  const root = document.documentElement;
  root.classList.add('js');
  try {
    const theme = localStorage.getItem('ringwalk:theme:1');
    if (theme === 'light' || theme === 'dark') root.setAttribute('data-theme', theme);
  } catch (_) {
    // Without storage, the system's theme applies.
  }

  /** @param {string} message */
  function report(message) {
    root.classList.add('broken');
    const place = document.getElementById('page-problem');
    if (!place) {
      document.addEventListener('DOMContentLoaded', () => report(message));
    } else if (place.hidden) {
      place.textContent = message;
      place.hidden = false;
    }
  }

  const isCapable =
    typeof WebAssembly === 'object' &&
    typeof OffscreenCanvas === 'function' &&
    'adoptedStyleSheets' in document &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)');
  if (!isCapable) {
    report(
      'The live figures cannot run in this browser. They need WebAssembly, ' +
        'and Chrome 111, Firefox 114, Safari 16.4 or later.',
    );
  }

  const FAILED = 'Part of this page could not be downloaded. Check your connection and reload.';
  addEventListener('vite:preloadError', () => report(FAILED));
  addEventListener(
    'error',
    (event) => event.target instanceof HTMLScriptElement && report(FAILED),
    true,
  );
})();
