import { findOnPath, isProgram, runTool, StepError, step } from '../lib/process.mjs';
import { installWithApt } from './apt.mjs';

const ADVICE = 'Install Chromium or Chrome, and put it on PATH or name it in RINGWALK_CHROMIUM.';

/** The browser named in RINGWALK_CHROMIUM, or else the one on PATH. */
export function findChromium() {
  const chosen = process.env.RINGWALK_CHROMIUM;
  if (chosen && !isProgram(chosen)) {
    throw new StepError(`RINGWALK_CHROMIUM is ${chosen}, which is not a program. ${ADVICE}`);
  }
  return chosen || findOnPath('chromium', 'chromium-browser', 'google-chrome', 'chrome');
}

/** The path of a Chromium, installed if there is none. */
export async function ensureChromium() {
  const installed = findChromium();
  if (installed) return installed;

  const { chromium } = await import('@playwright/test');
  const downloaded = chromium.executablePath();
  if (isProgram(downloaded)) return downloaded;

  return step('Installing Chromium', async () => {
    await installWithApt('chromium');
    const fromApt = findChromium();
    if (fromApt) return fromApt;
    await runTool('playwright', ['install', '--no-shell', 'chromium'], { advice: ADVICE });
    return downloaded;
  });
}

/** Chromium without its window, which opens a page in about two thirds of the time. */
const HEADLESS_SHELL = 'chromium-headless-shell';

/** The browser for the tests, if there is one. */
export function findTestBrowser() {
  return (!process.env.RINGWALK_CHROMIUM && findOnPath(HEADLESS_SHELL)) || findChromium();
}

/** The path of the headless shell where apt has it, and otherwise of a Chromium. */
export async function ensureTestBrowser() {
  if (!process.env.RINGWALK_CHROMIUM && !findOnPath(HEADLESS_SHELL)) {
    await step("Installing Chromium's headless shell", () => installWithApt(HEADLESS_SHELL));
  }
  return findTestBrowser() ?? ensureChromium();
}
