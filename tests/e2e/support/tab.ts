// A new tab has to start a process, and compile the site's scripts and Playwright's, which takes
// longer than most tests. So the tests of one worker use one tab, which is emptied after each.

import type { Browser, Page } from '@playwright/test';

/** An empty page of the site's origin, from which its storage can be reached. */
export const BLANK_PAGE = 'blank.html';

export class SharedTab {
  readonly page: Page;
  readonly #initScripts = [];

  static async open(browser: Browser) {
    const context = await browser.newContext();
    return new SharedTab(await context.newPage());
  }

  private constructor(page: Page) {
    this.page = page;
    const add = page.addInitScript.bind(page);
    page.addInitScript = async (...args) => {
      const script = await add(...args);
      this.#initScripts.push(script);
      return script;
    };
  }

  /** Undoes what a test may have done. Only the HTTP cache and compiled code are kept. */
  async empty() {
    const { page } = this;
    const context = page.context();
    for (const other of context.pages()) if (other !== page) await other.close();
    for (const script of this.#initScripts.splice(0)) await script.dispose();
    await page.unrouteAll();
    await context.clearPermissions();
    await page.mouse.move(-1, -1);
    // A page saves its work as it is left, so that has to come before the clearing.
    await page.goto(BLANK_PAGE);
    await page.evaluate(clearStorage);
  }
}

async function clearStorage() {
  localStorage.clear();
  sessionStorage.clear();
  for (const { name } of await indexedDB.databases()) {
    await new Promise((onsuccess, onerror) =>
      Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }),
    );
  }
  for (const name of await caches.keys()) await caches.delete(name);
}
