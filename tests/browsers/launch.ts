import { WebDriver } from 'selenium-webdriver';
import http from 'selenium-webdriver/http/index.js';
import portprober from 'selenium-webdriver/net/portprober.js';
import remote from 'selenium-webdriver/remote/index.js';

const { RINGWALK_FIREFOX, RINGWALK_GECKODRIVER, RINGWALK_WEBKIT_DRIVER } = process.env;

const BROWSERS = {
  firefox: {
    server: RINGWALK_GECKODRIVER,
    capabilities: { 'moz:firefoxOptions': { binary: RINGWALK_FIREFOX, args: ['-headless'] } },
  },
  // With no options, the driver starts the MiniBrowser that was installed with it.
  webkit: { server: RINGWALK_WEBKIT_DRIVER, capabilities: {} },
};

/** Starts a browser with an empty profile. The driver's `quit()` stops its server too. */
export async function launch(name) {
  const { server, capabilities } = BROWSERS[name];
  if (!server) throw new Error('Run these tests with `npm test -- browsers`.');
  const port = await portprober.findFreePort('127.0.0.1');
  const service = new remote.DriverService(server, {
    port,
    args: [`--port=${port}`],
    hostname: '127.0.0.1',
    // With no graphics card, WebKit's compositor would take most of the processor.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const executor = new http.Executor(new http.HttpClient(await service.start(60_000)));
  const driver = WebDriver.createSession(executor, capabilities, () => service.kill());
  await driver.manage().window().setRect({ width: 1280, height: 1000 });
  return driver;
}
