import '../widget/index.ts';
import { messageOf } from '../engine/errors.ts';
import { optionsOf } from '../engine/query.ts';
import { generate } from '../engine/recipe.ts';
import type { Engine } from '../engine/wasm.ts';
import { showProblem, startPage } from '../site/page.ts';
import { readAddress } from './address.ts';

const main = document.querySelector('main') as HTMLElement;

async function show(engine: Engine): Promise<void> {
  const { shared, attributes } = await readAddress(location);
  const player = document.createElement('ringwalk-player');
  if (shared) {
    const { source, position } = shared;
    const grid = 'cells' in source ? source : generate(engine, source);
    Object.assign(player, optionsOf(shared), { grid, position });
  } else if (!attributes.has('grid')) {
    player.example = 'five-by-five';
  }
  for (const [name, value] of attributes) player.setAttribute(name, value);
  main.append(player);
}

// The height is no secret, and the host's origin is not known.
new ResizeObserver(() => {
  const height = Math.ceil(main.getBoundingClientRect().height);
  if (height > 0 && parent !== window) parent.postMessage({ type: 'ringwalk-height', height }, '*');
}).observe(main);

// A host that changes the fragment alone means another figure too.
addEventListener('hashchange', () => location.reload());

startPage((engine) => show(engine).catch((error) => showProblem(messageOf(error))));
