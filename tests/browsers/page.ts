import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Key } from 'selenium-webdriver';
import { test as base, expect, inject, vi } from 'vitest';
import { buildDir, siteDir } from '../../scripts/lib/paths.mjs';
import { serve } from '../../scripts/lib/static-server.mjs';
import { offsetOfCell, recordErrors, visibleElements } from './in-page.js';
import { launch } from './launch.ts';

const ROLES = {
  application: '[role=application]',
  button: 'button',
  dialog: 'dialog',
  status: '[role=status]',
  tab: '[role=tab]',
  textbox: 'textarea, input[type=text], input:not([type]), [role=textbox]',
};
const WAIT = { timeout: 60_000, interval: 200 };

/** A browser's tab, in which things are found as a reader finds them: by role, name and text. */
class Page {
  constructor(driver, site) {
    this.driver = driver;
    this.site = site;
  }

  open(address) {
    return this.driver.get(new URL(address, this.site.url).href);
  }

  evaluate(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  /** Waits for the first visible element with this role, or tag, whose name is or matches `name`. */
  find(role, name = /(?:)/, scope = null) {
    return vi.waitFor(async () => {
      const all = await this.evaluate(visibleElements, ROLES[role] ?? role, scope);
      const found = all.find((each) => name === each.name || name.test?.(each.name));
      if (!found) throw new Error(`No ${role} is named ${name}: ${all.map((each) => each.name)}`);
      return found.element;
    }, WAIT);
  }

  /** Tries again while the element is disabled, covered or being replaced. */
  click(role, name, scope) {
    return vi.waitFor(async () => {
      const element = await this.find(role, name, scope);
      expect(await element.isEnabled()).toBe(true);
      await this.scrollTo(element);
      await element.click();
    }, WAIT);
  }

  scrollTo(element) {
    return this.evaluate(
      (it) => it.scrollIntoView({ block: 'center', behavior: 'instant' }),
      element,
    );
  }

  async clickCell(board, cell) {
    await this.scrollTo(board);
    const offset = await vi.waitFor(() => this.evaluate(offsetOfCell, board, cell), WAIT);
    await this.driver
      .actions()
      .move({ origin: board, ...offset })
      .click()
      .perform();
  }

  /** Replaces a field's text through the real clipboard, so that an editor does not indent it. */
  async paste(name, text) {
    await this.click('textbox', name);
    await this.evaluate((copied) => {
      const copy = (event) => {
        event.clipboardData.setData('text/plain', copied);
        event.preventDefault();
        event.stopPropagation();
      };
      addEventListener('copy', copy, { once: true, capture: true });
    }, text);
    await this.press('x');
    for (const key of 'acv') await this.press(key, Key.CONTROL);
  }

  press(key, modifier) {
    const actions = this.driver.actions();
    if (!modifier) return actions.sendKeys(key).perform();
    return actions.keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
  }

  /** Waits until the visible text of the elements with this role, or tag, matches. */
  expectText(role, pattern, scope = null) {
    const text = async () => {
      const all = await this.evaluate(visibleElements, ROLES[role] ?? role, scope);
      return all.map((each) => each.text).join('\n');
    };
    return expect.poll(text).toMatch(pattern);
  }
}

/** A file of the built site. WebDriver cannot read the console, so pages get an error recorder. */
async function fileOfSite(path) {
  if (path === 'record-errors.js') return `(${recordErrors})()`;
  const content = await readFile(join(siteDir, path));
  if (!path.endsWith('.html')) return content;
  return `${content}`.replace('<script', '<script src="record-errors.js"></script><script');
}

/**
 * Each test has a server, and so an origin and storage, of its own. It fails if a page reports an
 * error, and it leaves a screenshot of its end in .build/browsers.
 */
export const test = base.extend({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from it.
    async ({}, use) => {
      const driver = await launch(inject('browserName'));
      await use(driver);
      await driver.quit();
    },
    { scope: 'file' },
  ],
  page: async ({ driver, task }, use) => {
    const site = await serve(fileOfSite, {
      base: '/some/path/',
      headers: { 'Access-Control-Allow-Origin': '*' },
    });
    await use(new Page(driver, site));
    const folder = join(buildDir, 'browsers', inject('browserName'));
    await mkdir(folder, { recursive: true });
    const picture = join(folder, `${task.name.replace(/\W+/g, '-')}.png`);
    await writeFile(picture, await driver.takeScreenshot(), 'base64');
    const errors = await driver.executeScript(() => sessionStorage.testErrors ?? '');
    await site.stop();
    expect(errors).toBe('');
  },
});
