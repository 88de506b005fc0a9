import { spawnSync } from 'node:child_process';
import { BRIEF_JVM_FLAGS } from '../../web/support/java.ts';
import { solutions } from '../../web/support/solutions.js';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from '../support/fixture.ts';
import { fillGallery } from './gallery.ts';
import { checkerOn } from './support.js';

const { code } = solutions('wrong', 'java/').find(({ name }) => name === 'direction-twice.java');

test('Java is run with the real java, and its output is judged or refused', async ({
  page,
  context,
}, testInfo) => {
  test.slow();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const checker = checkerOn(page);
  const box = page.getByRole('textbox', { name: 'Paste what it prints' });
  const refusal = page.locator('#refusal');
  const downloadButton = page.getByRole('button', { name: 'Download' });
  const pasteOutput = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await box.press('ControlOrMeta+v');
  };
  /** Does as the page says: downloads the file, and runs the command that is shown. */
  const runFile = async () => {
    const [file] = await Promise.all([page.waitForEvent('download'), downloadButton.click()]);
    await file.saveAs(testInfo.outputPath(file.suggestedFilename()));
    const [program, ...args] = (await page.locator('#run-command').textContent()).split(' ');
    const options = { cwd: testInfo.outputDir, encoding: 'utf8' } as const;
    const { stdout, stderr } = spawnSync(
      process.env.JAVA ?? program,
      [...BRIEF_JVM_FLAGS, ...args],
      options,
    );
    return stdout + stderr;
  };

  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto('check.html');
  await checker.paste(code);
  await expect(page.locator('#language')).toHaveValue('java');
  await checker.checkButton.dblclick();
  await expect(page.locator('#check-command')).toHaveText('ringwalk check Solution.java');
  const copyButton = page.getByRole('button', { name: 'Copy the file' });
  await copyButton.click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('class Solution');
  const output = await runFile();

  await pasteOutput(output.slice(0, 300));
  await expect(refusal).toContainText('The output is cut off');
  // For a moment the button shows its reply, which is not its name.
  await expect(copyButton).not.toHaveText('Copied');
  await fillGallery(page);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.reload();
  await expect(refusal).toContainText('The output is cut off');
  await expect(box).toHaveValue(output.slice(0, 300));

  await checker.editor.press('ControlOrMeta+End');
  await page.keyboard.insertText('// edited');
  await expect(checker.verdict).toContainText('You have changed the code');
  await expect(downloadButton).toBeHidden();
  await pasteOutput(output);
  await expect(refusal).toContainText('from other code');

  await checker.editor.press('ControlOrMeta+z');
  await checker.checkButton.click();
  await page.getByRole('button', { name: 'Get the verdict' }).click();
  await expect(checker.verdict).toContainText(/Wrong answer.*4\s×\s4 grid your code returns -1/s);
  await expect(checker.details).toContainText('A direction is missing: down-left');
  await expect(checker.button('Watch my code')).toHaveCount(0);
  await page.goto('embed.html');
  await page.goBack();
  await expect(checker.details).toContainText('A direction is missing: down-left');
  await expect(box).toBeHidden();

  await checker.paste(
    'class Solution {\n  int orangesRotting(int[][] grid) {\n    return minutes;\n  }\n}',
  );
  await checker.checkButton.click();
  await expect(page.locator('#check-command')).toContainText('--problem 994');
  await expect(box).toHaveValue('');
  await pasteOutput(await runFile());
  await expect(checker.verdict).toContainText('At line 3: cannot find symbol: variable minutes.');
  await expect(page.locator('.cm-line.fault')).toHaveText('return minutes;');
});
