import { expect, test, WITH_MOTION } from '../support/fixture.ts';
import {
  button,
  downloadBy,
  expectLength,
  openGrid,
  openPlayground,
  openTab,
  playerOf,
} from './helpers.ts';

test.use(WITH_MOTION);

test('each search shows its pops, and links, embeds and exports follow the choice', async ({
  page,
}) => {
  await openGrid(page, ['00000', '01100', '00111', '10001', '01010']);
  const choices = page.getByRole('group', { name: 'Search' }).locator('label');
  await expect(choices).toHaveText([/BFS\s+16 pops/, /Both ends\s+6 pops/, /A\*\s+7 pops/]);
  await expect(page.locator('.result')).not.toContainText('Other paths');

  await page.getByRole('radio', { name: 'A*' }).check();
  await expectLength(page, 6);
  await button(playerOf(page), 'Step back').click();
  const caption = playerOf(page).locator('.caption');
  await expect(caption).toContainText('A* gets to ring 6');

  await openTab(page, 'Export');
  const table = await downloadBy(page, 'Table of pops');
  expect(String(table.bytes).trim().split('\n')).toHaveLength(1 + 7);

  await button(page, 'Embed').click();
  await expect(page.locator('#widget')).toHaveValue(/ search="a-star"/);
  await expect(page.locator('#iframe')).toHaveValue(/search=a-star/);
  await expect(page.locator('#iframe')).toHaveValue(/title="Shortest path on a grid \(A\*\)"/);
  const practice = page.locator('select#practice');
  await expect(practice).toBeDisabled();
  await page.locator('select#search').selectOption('bfs');
  await practice.selectOption('pop');
  await page.locator('select#search').selectOption('both-ends');
  await expect(practice).toHaveValue('off');
  await expect(page.locator('#widget')).toHaveValue(/ search="both-ends"><\/ringwalk-player>/);
  await page.keyboard.press('Escape');

  await openTab(page, 'Share');
  await expect(page.locator('#link')).toHaveValue(/#grid=2\./);
  const link = await page.locator('#link').inputValue();
  for (const address of [link.replace('playground', 'embed'), link]) {
    await page.goto(address);
    await expect(page.locator('.caption')).toContainText('A* gets to ring 6');
  }
  await expect(page.getByRole('radio', { name: 'A*' })).toBeChecked();

  await openGrid(page, ['000', '010', '000']);
  await expect(page.locator('.result')).toContainText('Other paths are just as short.');
  await expect(page.getByRole('radio', { name: 'BFS' })).toBeChecked();
});

test('the tab keeps its search unless a link has one, and outdated pops are explained', async ({
  page,
}) => {
  const aStar = page.getByRole('radio', { name: 'A*' });
  await openPlayground(page);
  await aStar.check();
  await page.reload();
  await expect(aStar).toBeChecked();

  await page.goto('about:blank');
  await openGrid(page, ['000101', '010100', '000101', '001100']);
  await expect(page.getByRole('radio', { name: 'BFS' })).toBeChecked();
  await expect(page.locator('.answer')).not.toContainText('outdated');
  await aStar.check();
  await expect(page.locator('.answer')).toContainText(/12 pops\s*Cells queued\s*10.*outdated/s);
});
