import { messageOf } from '../engine/errors.ts';
import type { ExampleName } from '../engine/examples.ts';
import type { Engine } from '../engine/wasm.ts';
import '../player/index.ts';
import type { Film } from './film/film.ts';
import { reveal } from './reveal.ts';

/** Makes each example button load its grid into the first player. */
export function startExamples(): void {
  const player = document.querySelector('ringwalk-player');
  const buttons = [...document.querySelectorAll<HTMLElement>('[data-example]')];
  for (const button of buttons) {
    button.addEventListener('click', () => {
      if (player) player.example = button.dataset.example as ExampleName;
      for (const other of buttons) other.setAttribute('aria-pressed', String(other === button));
      player?.scrollIntoView({ block: 'nearest' });
    });
  }
}

/** The first player opens as a bare board, and shows all its views and controls on request. */
export function startDetailsButton(): void {
  const player = document.querySelector('ringwalk-player');
  const button = document.getElementById('show-details');
  if (!player || !button) return;
  const shownOptions = () => {
    const { views, controls, grain, speed } = player;
    return { views, controls, grain, speed };
  };
  // Each layout has its own settings, so that none stays in force while its control is hidden.
  let hidden: ReturnType<typeof shownOptions> = {
    ...shownOptions(),
    views: 'queue code caption',
    controls: 'full',
  };
  button.addEventListener('click', async () => {
    const isOpen = button.closest('.opening')?.classList.toggle('with-details');
    button.textContent = `${isOpen ? 'Hide' : 'Show'} the queue and the code`;
    const next = hidden;
    hidden = shownOptions();
    Object.assign(player, next);
    await player.updateComplete;
    reveal(player, player.renderRoot.querySelector('.queue') ?? undefined);
  });
}

/** The film's code loads when it is first asked for. */
export function startWatchButton(engine: Engine): void {
  const problem = document.getElementById('watch-problem');
  let film: Film | undefined;
  document.getElementById('watch')?.addEventListener('click', async () => {
    try {
      const { Film } = await import('./film/film.ts');
      film ??= document.getElementById('main')?.appendChild(new Film(engine));
      document.querySelector('ringwalk-player')?.pause();
      await film?.open();
    } catch (error) {
      if (!problem) throw error;
      problem.hidden = false;
      problem.textContent = `The film could not load (${messageOf(error)}). Check your connection, then reload the page.`;
    }
  });
}
