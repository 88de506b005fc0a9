import { resolveQuery } from '../../web/src/engine/query.ts';
import { writeFragment } from '../../web/src/share/link.ts';
import { addressOf } from './playground/helpers.ts';
import { expect, expectAccessible, NEW_PROFILE, WITH_MOTION } from './support/fixture.ts';
import { resultOf, test } from './support/host.ts';

const PLAIN_HOST = { policy: '', hasWidget: false };

test.use({ ...WITH_MOTION, serviceWorkers: 'allow' });

test('works in a sandbox, and tells its host its height', async ({ host, page }) => {
  await host(
    `<script>
      onmessage = ({ data }) => {
        if (data.type === 'ringwalk-height') document.querySelector('iframe').height = data.height;
      };
    </script>
    <iframe sandbox="allow-scripts" width="600" frameborder="0"
      src="{site}embed.html?example=four-way&position=end&utm_source=x"></iframe>`,
    PLAIN_HOST,
  );
  const player = page.frameLocator('iframe').locator('ringwalk-player');
  const heightOf = async (locator) => Math.ceil((await locator.boundingBox()).height);
  const spare = async () => (await heightOf(page.locator('iframe'))) - (await heightOf(player));
  await expect(player.locator('.caption')).toContainText('length 5');
  await expect.poll(spare).toBe(0);
  const withCode = await heightOf(player);
  await player.getByRole('button', { name: 'Code', exact: true }).click();
  await expect(player.locator('.code')).toHaveCount(0);
  await expect.poll(() => heightOf(player)).toBeLessThan(withCode - 200);
  await expect.poll(spare).toBe(0);
});

test('fills a frame that is too tall, and shrinks into one that is too short', async ({
  host,
  page,
}) => {
  const frame = (height) =>
    `<iframe width="320" height="${height}" frameborder="0" src="{site}embed.html?practice"></iframe>`;
  await host(frame(500) + frame(900), PLAIN_HOST);
  for (const [at, height] of [500, 900].entries()) {
    const player = page.locator('iframe').nth(at).contentFrame().locator('ringwalk-player');
    await expect(player.locator('canvas')).toBeVisible();
    await expect.poll(async () => Math.round((await player.boundingBox()).height)).toBe(height);
  }
});

test('takes its options from the query and the fragment', async ({ page }) => {
  await page.goto(`embed.html?moves=4&views=caption#grid=${encodeURIComponent('0 0 0\n1 1 0')}`);
  const player = page.locator('ringwalk-player');
  expect((await resultOf(player)).length).toBe(4);
  await expect(player.locator('.queue')).toHaveCount(0);
  await expectAccessible(page);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await expect(page.locator('link[rel=manifest]')).toHaveCount(0);
});

test('steps by the grain of a link', async ({ page }) => {
  const source = { rows: 1, cols: 2, cells: new Uint8Array(2) };
  await page.goto(
    `embed.html${await writeFragment({ source, ...resolveQuery(source), grain: 'line' })}`,
  );
  await expect(page.locator('ringwalk-player')).toHaveJSProperty('grain', 'line');
});

test('refuses a damaged link and a bad option', async ({ page }) => {
  await page.goto('embed.html#grid=1.AAAA');
  await expect(page.getByRole('alert')).toContainText('cut off or damaged');
  await page.goto('embed.html?grain=<i>fine</i>');
  await expect(page.getByRole('alert')).toContainText('grain is "<i>fine</i>"');
});

test.describe("the playground's Embed button", () => {
  test.use({ serviceWorkers: 'block' });

  test(
    'gives two snippets that work as the preview does',
    NEW_PROFILE,
    async ({ host, cdn, page }) => {
      const title = '"><img src=x> & {{ 1 }}';
      await page.goto(`${cdn.url}playground.html`);
      await page.getByRole('button', { name: 'Embed' }).click();
      const dialog = page.getByRole('dialog', { name: 'Embed this grid' });
      await dialog.getByLabel('Title').fill(title);
      await dialog.getByLabel('Opens at').selectOption('end');
      const preview = dialog.locator('ringwalk-player');
      const result = await resultOf(preview);
      const ending = await preview.locator('.caption').textContent();
      expect(ending).toContain(`length ${result.length}`);
      await expectAccessible(page);
      const widget = await dialog.getByLabel('Widget', { exact: true }).inputValue();
      const frame = await dialog.getByLabel('Iframe', { exact: true }).inputValue();

      await host(widget + frame, PLAIN_HOST);
      for (const scope of [page, page.frameLocator('iframe')]) {
        expect(await resultOf(scope.locator('ringwalk-player'))).toEqual(result);
        await expect(scope.locator('.caption')).toHaveText(ending);
      }
      await expect(page.locator('figcaption')).toHaveText(title);
      await expect(page.locator('iframe')).toHaveAttribute('title', title);
      await expect(page.locator('img')).toHaveCount(0);
    },
  );

  test('follows the preview, and offers nothing for a figure with an error', async ({ page }) => {
    await page.goto(await addressOf(['0'.repeat(33), '0'.repeat(33)]));
    await page.getByRole('button', { name: 'Embed' }).click();
    const dialog = page.getByRole('dialog', { name: 'Embed this grid' });
    const preview = dialog.locator('ringwalk-player');
    for (const name of ['Cell', 'Code', 'C++', 'Queue', 'Step forward']) {
      await preview.getByRole('button', { name, exact: true }).click();
    }
    await preview.getByLabel('Speed').selectOption('4');
    await expect(dialog.getByLabel('Widget', { exact: true })).toHaveValue(
      /views="code caption" position="3" grain="cell" language="cpp" speed="4"/,
    );
    const frame = dialog.getByLabel('Iframe', { exact: true });
    await expect(frame).toHaveValue(/position=3&amp;grain=cell&amp;language=cpp&amp;speed=4/);

    await dialog.getByLabel('Practice').selectOption('ring');
    await expect(dialog.getByText(/can’t make a snippet.*up to 32 cells a side/)).toBeVisible();
    await expect(dialog.getByText('up to 32 cells a side')).toHaveCount(1);
    await expect(dialog).not.toContainText('`');
    await expect(dialog.locator('textarea')).toHaveCount(0);
    await dialog.getByLabel('Practice').selectOption('off');
    await expect(frame).toBeVisible();
  });

  test(
    'gives an iframe the height that its figure asks for',
    NEW_PROFILE,
    async ({ host, cdn, page }) => {
      for (const [rows, practice] of [
        [Array(5).fill('00000'), 'answer'],
        [['0'.repeat(30)], 'off'],
      ]) {
        await page.goto(cdn.url + (await addressOf(rows)));
        await page.getByRole('button', { name: 'Embed' }).click();
        const dialog = page.getByRole('dialog', { name: 'Embed this grid' });
        await dialog.getByLabel('Practice').selectOption(practice);
        await expect(dialog.locator('canvas')).toBeVisible();
        await page.evaluate(async () => {
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        });
        const snippet = await dialog.getByLabel('Iframe', { exact: true }).inputValue();
        const [, height] = /height="(\d+)"/.exec(snippet);
        // The snippet's own script must arrive at the same height.
        await host(snippet.replace(`height="${height}"`, 'height="1000"'), PLAIN_HOST);
        await expect(page.locator('iframe')).toHaveAttribute('height', height);
      }
    },
  );
});
