/** @typedef {import('@playwright/test').Page} Page */

/**
 * The parts of check.html, found as a reader finds them. The benchmark uses them too.
 * @param {Page} page
 */
export function checkerOn(page) {
  const form = page.locator('#form');
  const editor = form.getByRole('textbox', { name: 'Your solution' });
  const verdict = page.locator('#verdict[role=status]');
  const details = page.locator('#details');
  const checkButton = form.getByRole('button', { name: 'Check', exact: true });

  /** @param {string} code */
  async function paste(code) {
    await editor.press('ControlOrMeta+a');
    await editor.evaluate((element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, code);
  }

  /** Waits for the check that is running, and gives its verdict. */
  async function outcome() {
    // By default it would look at every frame, and make the page draw them all.
    await page.waitForFunction(() => document.getElementById('stop')?.hidden, null, {
      polling: 15,
    });
    return (await verdict.textContent())?.replace(/\s+/g, ' ').trim() ?? '';
  }

  /** @param {{ code: string, language?: string, problem?: string }} solution */
  async function enter({ code, language = 'javascript', problem = '1091' }) {
    await paste(code);
    await page.locator('#language').selectOption(language);
    await page.locator('#problem').selectOption(problem);
  }

  /** @param {Parameters<typeof enter>[0]} solution */
  async function check(solution) {
    await enter(solution);
    await editor.press('ControlOrMeta+Enter');
    return outcome();
  }

  return {
    editor,
    verdict,
    checkButton,
    details,
    /** @param {string | RegExp} name */
    button: (name) => details.getByRole('button', { name, exact: true }),
    finding: details.locator('.finding'),
    replay: details.locator('checker-replay'),
    paste,
    enter,
    check,
    outcome,
  };
}
