import { readFile } from 'node:fs/promises';
import { gridFromRows } from '../../../web/src/engine/examples.ts';
import { resolveQuery } from '../../../web/src/engine/query.ts';
import { writeFragment } from '../../../web/src/share/link.ts';
import { centreOfCell, expect } from '../support/fixture.ts';

export const boardOf = (page) => page.locator('.board-card ringwalk-board');
export const playerOf = (page) => page.locator('.board-card ringwalk-player');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const openTab = (page, name) => page.getByRole('tab', { name }).click();
export const expectLength = (page, length) =>
  expect(page.locator('.length')).toHaveText(`${length}`);

/** `source` is rows of 0s and 1s, or a recipe. */
export async function addressOf(source, options) {
  const grid = Array.isArray(source) ? gridFromRows(source) : source;
  return `playground.html${await writeFragment({ source: grid, ...resolveQuery(grid, options) })}`;
}

export async function openGrid(page, rows, options) {
  await page.goto(await addressOf(rows, options));
  await expectRows(page, rows);
}

export async function openPlayground(page) {
  await page.goto('playground.html');
  await expect(page.locator('.length')).toHaveText(/\d/);
}

/** The grid that the board shows. */
export function rowsOn(page) {
  return boardOf(page).evaluate(({ scene: { grid } }) =>
    grid.cells.join('').match(new RegExp(`.{${grid.cols}}`, 'g')),
  );
}

export const expectRows = (page, rows) => expect.poll(() => rowsOn(page)).toEqual(rows);

/** The mouse jumps from cell to cell, with no event in between. */
export async function drag(page, first, ...rest) {
  await page.mouse.move(...(await centreOfCell(boardOf(page), first)));
  await page.mouse.down();
  for (const cell of rest) await page.mouse.move(...(await centreOfCell(boardOf(page), cell)));
  await page.mouse.up();
}

/** Through the real clipboard. */
export async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(content)], fileName));
      return data;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent('h1', 'dragover', { dataTransfer });
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
}

export async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
