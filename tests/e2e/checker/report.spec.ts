import { pathToFileURL } from 'node:url';
import { ringwalk, writeFiles } from '../../web/support/command.ts';
import { edited, solutions } from '../../web/support/solutions.js';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  NEW_PROFILE,
  test,
} from '../support/fixture.ts';

test(
  "the command's report opens from disk, with each failure, its replay and its fix",
  NEW_PROFILE,
  async ({ page, context }, info) => {
    const { code } = solutions('correct').find(({ name }) => name === 'plain.js');
    const cwd = info.outputPath();
    writeFiles(cwd, {
      'class/<img src=x>.js': 'throw new Error("<b>bold</b>");\nconst solve = (grid) => 1;',
      'class/slip.js': edited(code, [['queue.shift()', 'queue.pop()']]),
    });
    expect(ringwalk(['check', 'class', '--report', 'class.html'], { cwd }).status).toBe(1);

    const address = pathToFileURL(info.outputPath('class.html')).href;
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await context.setOffline(true);
    await page.goto(address);
    await expect(page.locator('#files h1')).toHaveText('0 of 2 passed');
    await expect(page.getByRole('article', { name: 'class/<img src=x>.js' })).toContainText(
      '<b>bold</b>',
    );

    await page.getByRole('link', { name: 'class/slip.js' }).click();
    const slip = page.getByRole('article', { name: 'class/slip.js' });
    await expect(slip.getByRole('heading', { level: 2 })).toBeInViewport();
    await expect(slip.locator('.diff .added')).toContainText('queue.shift()');
    const current = slip.locator('.listing [aria-current]');
    await expect(current).toContainText('queue.pop()');
    await slip.getByRole('slider').press('ArrowRight');
    await expect(current).not.toContainText('queue.pop()');
    await slip.getByRole('button', { name: 'Back to the wrong step' }).click();
    await expect(current).toContainText('queue.pop()');
    await slip.getByRole('button', { name: 'Show the right search' }).click();
    await expect(slip.locator('.two-boards')).toBeVisible();

    await expectAccessible(page);
    await page.setViewportSize({ width: 320, height: 640 });
    await expectNoSidewaysScroll(page);
    expect(requests).toEqual([address]);
  },
);
