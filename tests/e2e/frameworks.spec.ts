import { join } from 'node:path';
import { build } from 'vite';
import { expect } from './support/fixture.ts';
import { resultOf, test } from './support/host.ts';

const installed = (path) => ({ path: join(import.meta.dirname, '../../node_modules', path) });

async function bundleReact19() {
  const entry = join(import.meta.dirname, 'support/react-19.js');
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: false, lib: { entry, name: 'react', formats: ['iife'] } },
  });
  return { content: output[0].code };
}

function renderWithReact(props) {
  globalThis.root ??= ReactDOM.createRoot(document.querySelector('#app'));
  ReactDOM.flushSync(() => globalThis.root.render(React.createElement('ringwalk-player', props)));
}

function renderWithVue(props) {
  Vue.render(Vue.h('ringwalk-player', props), document.querySelector('#app'));
}

const FRAMEWORKS = {
  'React 18': {
    scripts: async () => [
      installed('react-18/umd/react.production.min.js'),
      installed('react-dom-18/umd/react-dom.production.min.js'),
    ],
    render: renderWithReact,
    setsProperties: false,
  },
  'React 19': {
    scripts: async () => [await bundleReact19()],
    render: renderWithReact,
    setsProperties: true,
  },
  Vue: {
    scripts: async () => [installed('vue/dist/vue.runtime.global.prod.js')],
    render: renderWithVue,
    setsProperties: true,
  },
};

const ROWS = [
  [0, 0],
  [1, 0],
];
/** The form that docs/widget.md recommends: attribute names, and text for every value. */
const PORTABLE = {
  grid: JSON.stringify(ROWS),
  'cut-corners': 'false',
  labels: 'false',
  editable: '',
  speed: '2',
  position: 'end',
};

for (const [name, { scripts, render, setsProperties }] of Object.entries(FRAMEWORKS)) {
  test(`works in ${name}, loaded early or late`, async ({ host, cdn, page }) => {
    const framework = await scripts();
    const mount = async (props, isEarly) => {
      const player = await host('<div id="app"></div>', { policy: '', hasWidget: isEarly });
      for (const script of framework) await page.addScriptTag(script);
      await page.evaluate(render, props);
      if (!isEarly) await page.addScriptTag({ url: `${cdn.url}widget.js` });
      return player;
    };

    for (const isEarly of [true, false]) {
      const player = await mount(PORTABLE, isEarly);
      expect((await resultOf(player)).length).toBe(3);
      await expect(player.locator('.caption')).toContainText('length 3');
      await expect(player.getByRole('note')).toHaveCount(0);
      const read = () =>
        player.evaluate(({ labels, editable, speed }) => [labels, editable, speed]);
      expect(await read()).toEqual([false, true, 2]);

      const changed = { 'cut-corners': 'true', labels: '', editable: 'false', theme: 'dark' };
      await page.evaluate(render, { ...PORTABLE, ...changed });
      expect((await resultOf(player)).length).toBe(2);
      expect(await read()).toEqual([true, false, 2]);
      await page.evaluate(render, PORTABLE);
      expect((await resultOf(player)).length).toBe(3);

      // An array is either read whole, or flattened into `0,0,1,0` with a notice.
      await mount({ grid: ROWS, cutCorners: 'false' }, isEarly);
      const isWhole = isEarly && setsProperties;
      expect((await resultOf(player)).length).toBe(isWhole ? 3 : -1);
      await expect(player.getByRole('note')).toHaveText(
        isWhole ? [] : [/one row of 4 cells.*JSON\.stringify/],
      );
    }
  });
}
