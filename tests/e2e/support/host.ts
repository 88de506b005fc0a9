import { test as base, serve } from './fixture.ts';

/**
 * `host(body)` opens someone else's page, on another origin than the site and under the strictest
 * policy that the widget promises to work with. `{site}` in the body is the site's address.
 */
export const test = base.extend({
  host: async ({ page, cdn }, use) => {
    const servers = [];
    const strictest = `default-src 'none'; script-src ${cdn.origin} 'wasm-unsafe-eval'`;
    await use(async (body, { policy = strictest, hasWidget = true } = {}) => {
      const script = hasWidget ? `<script type="module" src="${cdn.url}widget.js"></script>` : '';
      const html = `<!doctype html><html lang="en"><title>Host</title>${script}
        <main><h1>Host</h1>${body.replaceAll('{site}', cdn.url)}</main>`;
      const headers = policy ? { 'Content-Security-Policy': policy } : {};
      const server = await serve(async () => html, { headers });
      servers.push(server);
      await page.goto(server.url);
      return page.locator('ringwalk-player').first();
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
});

export function resultOf(player) {
  return player.evaluate(async (element) => {
    await element.ready;
    return { ...element.result };
  });
}

/** The colour that the board shows near a cell's left edge, where no digit or line is. */
export function colorOfCell(player, cell) {
  return player.locator('ringwalk-board').evaluate((board, [row, col]) => {
    const canvas = board.shadowRoot.querySelector('canvas');
    const view = board.layout()?.view;
    if (!view || canvas.width === 0) return undefined;
    const scale = canvas.width / view.width;
    const [x, y] = [view.left + (col + 0.19) * view.cell, view.top + (row + 0.53) * view.cell];
    const copy = new OffscreenCanvas(1, 1).getContext('2d');
    copy.drawImage(canvas, -Math.round(x * scale), -Math.round(y * scale));
    const [red, green, blue] = copy.getImageData(0, 0, 1, 1).data;
    return `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`;
  }, cell);
}
