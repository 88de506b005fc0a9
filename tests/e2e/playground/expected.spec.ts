import { expect, expectAccessible, test } from '../support/fixture.ts';
import { expectLength, openGrid } from './helpers.ts';

test('the playground says what gives another answer', async ({ page }) => {
  await openGrid(page, ['000', '100', '100']);
  await expectLength(page, 3);
  await page.locator('summary', { hasText: 'expected' }).click();
  const element = page.locator('ringwalk-expected');
  const ask = async (text) => {
    await element.getByRole('spinbutton').fill(text);
    await page.keyboard.press('Enter');
  };

  await ask('2.5');
  await expect(element).toContainText('Type a whole number');
  await ask('99');
  await expect(element).toContainText('and none gives 99');
  await ask('5');
  await expect(element.getByRole('listitem').first()).toContainText('Four moves');
  await expectAccessible(page);
  await ask('2');
  await element.getByRole('link', { name: 'Counts moves, not cells' }).click();
  await expect(page.getByRole('article', { name: 'Counts moves, not cells' })).toBeInViewport();
});
