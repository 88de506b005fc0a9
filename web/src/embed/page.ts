import '../player/index.ts';
import { messageOf } from '../engine/errors.ts';
import { optionsOf } from '../engine/query.ts';
import { generate } from '../engine/recipe.ts';
import type { Engine } from '../engine/wasm.ts';
import { fitHeight, naturalHeight } from '../player/height.ts';
import { showPageError, startPage } from '../site/page.ts';
import { readAddress } from './address.ts';

const main = document.querySelector('main') as HTMLElement;
const isFramed = parent !== window;

async function show(engine: Engine): Promise<void> {
  const { shared, problem, attributes } = await readAddress(location);
  const player = document.createElement('ringwalk-player');
  if (problem) {
    await (await import('./problem.ts')).showProblem(engine, player, problem, attributes);
  } else if (shared) {
    const { source, position, grain, search } = shared;
    const grid = 'cells' in source ? source : generate(engine, source);
    Object.assign(player, optionsOf(shared), { grid, position, grain, search });
  } else if (!attributes.has('grid')) {
    player.example = 'five-by-five';
  }
  for (const [name, value] of attributes) player.setAttribute(name, value);
  const { theme } = player;
  if (theme === 'light' || theme === 'dark') document.documentElement.style.colorScheme = theme;
  main.append(player);
}

function fit(): void {
  const player = main.querySelector('ringwalk-player');
  if (player) fitHeight(player, innerHeight);
  const height = player ? naturalHeight(player) : Math.ceil(main.getBoundingClientRect().height);
  // The height is no secret, and the host's origin is not known.
  if (height > 0 && isFramed) parent.postMessage({ type: 'ringwalk-height', height }, '*');
}

/**
 * Uses a timer: a resize observer must not resize its target, and a hidden iframe never animates.
 */
function fitSoon(): void {
  setTimeout(fit);
}

document.documentElement.classList.toggle('framed', isFramed);
new ResizeObserver(fitSoon).observe(main);
// Hiding a view does not resize a figure that fills the frame, so clicks are watched too.
for (const type of ['resize', 'click']) addEventListener(type, fitSoon);

// A new fragment means a new figure, but the browser does not reload for it by itself.
addEventListener('hashchange', () => location.reload());

startPage((engine) => show(engine).catch((error) => showPageError(messageOf(error))));
