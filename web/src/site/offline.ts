import { registerSW } from 'virtual:pwa-register';
import { saveAll } from './before-update.ts';

const UPDATE_CHECK_MS = 60 * 60 * 1000;

/** Installs the service worker, says when the site works offline, and offers new versions. */
export function startOffline(): void {
  // A page that is embedded in a frame installs nothing.
  if (window.top !== window || !('serviceWorker' in navigator)) return;
  const offer = document.getElementById('update-offer') as HTMLElement;
  const [accept, decline] = offer.querySelectorAll('button');
  let isAccepted = false;
  let isWarned = false;

  const activate = registerSW({
    onNeedRefresh: () => {
      offer.hidden = false;
    },
    // Another tab's choice must not reload this one, so that is left to `controllerchange` below.
    onNeedReload: () => {},
    onRegisteredSW: (_, registration) => {
      // A failed check means only that there is no network.
      setInterval(() => registration?.update().catch(() => {}), UPDATE_CHECK_MS);
    },
  });
  navigator.serviceWorker.addEventListener('controllerchange', async () => {
    if (!isAccepted) return;
    // Save again, in case the user typed while the new version was taking over.
    await saveAll();
    location.reload();
  });
  navigator.serviceWorker.ready.then(() => {
    const note = document.getElementById('offline-note') as HTMLElement;
    note.textContent = 'Ready to use offline';
  });

  decline.addEventListener('click', () => {
    offer.hidden = true;
  });
  accept.addEventListener('click', async () => {
    if (!(await saveAll()) && !isWarned) {
      isWarned = true;
      const text = offer.querySelector('p') as HTMLElement;
      text.textContent = 'Your work could not be saved here. Copy or export it before you update.';
      accept.textContent = 'Update anyway';
      return;
    }
    isAccepted = true;
    const registration = await navigator.serviceWorker.getRegistration();
    const mustTakeOver = registration?.waiting && navigator.serviceWorker.controller;
    if (registration?.waiting) await activate();
    if (!mustTakeOver) location.reload();
  });
}
