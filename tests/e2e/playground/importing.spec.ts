import { encode } from 'fast-png';
import { expect, expectAccessible, test } from '../support/fixture.ts';
import {
  button,
  drop,
  expectLength,
  expectRows,
  openGrid,
  openPlayground,
  openTab,
  paste,
} from './helpers.ts';

const notice = (page) => page.locator('.board-card .notice');

test('pasted text is read, described and swapped; bad text loses nothing', async ({ page }) => {
  await openPlayground(page);
  await paste(page, 'grid = [[0,0,0],[1,1,0],[1,1,0]]');
  await expectRows(page, ['000', '110', '110']);
  await expectLength(page, 4);
  await expect(notice(page)).toContainText('an array of 3 × 3 cells. Walls are “1”.');

  await button(page, 'Swap walls and open cells').click();
  await expectRows(page, ['111', '001', '001']);
  await expect(notice(page)).toContainText('Walls are “0”.');

  const bad = '[[0,0],\n [0,2]]';
  await paste(page, bad);
  await expect(page.getByRole('alert')).toContainText(/line 2, column 5/i);
  await expect(page.locator('#grid-text')).toHaveValue(bad);
  await expectRows(page, ['111', '001', '001']);
  await expectAccessible(page);

  // The fault is selected, so typing mends it.
  await page.keyboard.type('1');
  await button(page, 'Read the text').click();
  await expectRows(page, ['00', '01']);
  await expect(page.getByRole('alert')).toHaveCount(0);

  // A whole grid takes the place of a refused one, though only the fault is selected.
  await notice(page).getByText('Read the text').click();
  await paste(page, bad.replace('\n', '\r\n'));
  await expect(page.locator('#grid-text')).toBeFocused();
  await paste(page, '[[0,1],\n [0,0]]');
  await expectRows(page, ['01', '00']);

  for (const word of ['no', 'x']) {
    await button(page, 'Dismiss').click();
    await paste(page, word);
    await expect(notice(page)).toContainText('doesn’t look like a grid');
  }
  await expectRows(page, ['01', '00']);
});

test('typed text outlasts a bad paste on the page and a reload', async ({ page }) => {
  const field = page.locator('#grid-text');
  await openPlayground(page);
  await openTab(page, 'Import');
  await field.fill('[[0,0],[1,');
  await field.blur();
  await paste(page, '[[0,7],[0]]');
  await expect(page.getByRole('alert')).toContainText('The pasted text could not be read.');
  await expect(field).toHaveValue('[[0,0],[1,');
  await button(page, 'Show what was pasted').click();
  await expect(field).toHaveValue('[[0,7],[0]]');
  await page.getByRole('button', { name: /^\[\[0,0\],\[1,/ }).click();
  await page.reload();
  await openTab(page, 'Import');
  await expect(field).toHaveValue('[[0,0],[1,');
});

test('a dropped UTF-16 map with walls in its corners is offered open cells', async ({ page }) => {
  await openPlayground(page);
  const map = '\ufefftype octile\r\nheight 4\r\nwidth 5\r\nmap\r\n@@@@@\r\n@...@\r\n@...@\r\n@@@@@';
  await drop(page, '<b>room.map', Buffer.from(map, 'utf16le'));
  await expect(notice(page)).toContainText('Read <b>room.map as a Moving AI map of 4 × 5 cells');
  await expect(notice(page)).toContainText('The start (0, 0) and the goal (3, 4) are on walls.');
  await expect(notice(page)).toContainText('cuts no corners');
  await expectLength(page, -1);
  await button(page, 'Move to open cells').click();
  await expectLength(page, 3);

  await drop(page, 'paper.pdf', Buffer.from('%PDF-1.7'));
  await expect(page.getByRole('alert')).toContainText('paper.pdf: The file is a PDF');
  await expectLength(page, 3);
});

test('a picked picture is read by its cell size and threshold', async ({ page }) => {
  await openGrid(page, ['0']);
  // Two pixels per cell: white, black and light grey.
  const line = [255, 255, 0, 0, 200, 200];
  const data = Uint8Array.from([...line, ...line]);
  const buffer = Buffer.from(encode({ width: 6, height: 2, channels: 1, data }));
  await openTab(page, 'Import');
  const picker = page.getByLabel('Choose a file');
  await picker.setInputFiles({ name: 'maze.png', mimeType: 'image/png', buffer });
  await expectRows(page, ['001100', '001100']);
  await expect(notice(page)).toContainText('Walls are dark pixels.');

  await button(page, 'Use 2 pixels per cell').click();
  await expectRows(page, ['010']);
  await page.getByLabel('Threshold').fill('220');
  await expectRows(page, ['011']);
  await button(page, 'Swap walls and open cells').click();
  await expectRows(page, ['100']);
  await page.getByLabel('Pixels per cell').fill('1');
  await button(page, 'Read again').click();
  await expectRows(page, ['110000', '110000']);

  await picker.setInputFiles({
    name: 'cut.png',
    mimeType: 'image/png',
    buffer: buffer.subarray(0, 20),
  });
  await expect(page.getByRole('alert')).toContainText('cut.png: The picture is damaged');
  await expectRows(page, ['110000', '110000']);
});

test('a maze picture with a white margin is solved through the maze', async ({ page }) => {
  await openPlayground(page);
  const maze = ['#.#####', '#.....#', '#####.#', '#.....#', '#.#####'];
  const margin = ['.'.repeat(11), '.'.repeat(11)];
  const rows = [...margin, ...maze.map((row) => `..${row}..`), ...margin];
  const data = Uint8Array.from(rows.join(''), (pixel) => (pixel === '#' ? 0 : 255));
  await drop(page, 'maze.png', Buffer.from(encode({ width: 11, height: 9, channels: 1, data })));
  await expectRows(page, ['1011111', '1000001', '1111101', '1000001', '1011111']);
  // Round the outside, the path would have 7 cells.
  await expectLength(page, 9);
  await expect(notice(page)).toContainText('margin');
});

test('a file that launches the installed app is opened', async ({ page }) => {
  await page.addInitScript(() => {
    const files = [{ getFile: async () => new File(['0,1\n0,0\n'], 'grid.csv') }];
    const value = { setConsumer: (consume) => consume({ files }) };
    Object.defineProperty(window, 'launchQueue', { value });
  });
  await page.goto('playground.html');
  await expectRows(page, ['01', '00']);
});
