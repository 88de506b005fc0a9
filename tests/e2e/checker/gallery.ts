import { MISTAKES } from '../../../web/src/judge/check/catalogue.ts';
import { expect } from '../support/fixture.ts';

/** Tab makes every player of the gallery, and not only those near the screen. */
export async function fillGallery(page) {
  await page.dispatchEvent('main', 'keydown', { key: 'Tab' });
  await expect(page.locator('#mistakes').getByRole('button', { name: 'Restart' })).toHaveCount(
    Object.keys(MISTAKES).length,
  );
}
