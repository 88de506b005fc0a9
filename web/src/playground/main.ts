import { html, render } from 'lit';
import type { Engine } from '../engine/wasm.ts';
import { beforeUpdate } from '../site/before-update.ts';
import { startPage } from '../site/page.ts';
import { followLinks } from './links.ts';
import { PageState } from './page-state.ts';
import { exportPanel } from './panels/export.ts';
import { generatePanel } from './panels/generate.ts';
import { importPanel } from './panels/import.ts';
import { ImportText } from './panels/import-text.ts';
import { savedPanel } from './panels/saved.ts';
import { sharePanel } from './panels/share.ts';
import { tabbed } from './panels/tabs.ts';
import { isInFieldOrDialog, listenForPasteAndDrop } from './paste-and-drop.ts';
import { gridDrafts, textDrafts, whyNotSaved } from './storage/stores.ts';
import { Viewer } from './viewer.ts';
import { answerView } from './views/answer.ts';
import { errorLine } from './views/controls.ts';
import { embedButton } from './views/lazy-features.ts';
import { noticeView, progressView } from './views/messages.ts';
import { rulesView } from './views/rules.ts';
import { toolbar } from './views/toolbar.ts';

const drafts = { grid: gridDrafts(), text: textDrafts() };
// The drafts are read while the engine loads.
const restoring = Promise.all([drafts.grid.restore(), drafts.text.restore()]);

async function main(engine: Engine): Promise<void> {
  const [restored, typed] = await restoring;
  const page = new PageState(engine, drafts.grid, restored, oncePerTask(draw));
  const viewer = new Viewer(page);
  const toolbarView = toolbar(page, viewer);
  const importText = new ImportText(drafts.text, typed?.text ?? '', page.update);
  const importer = importPanel(page, importText, (): void => tabs.open('import'));
  const exporter = exportPanel(page, viewer);
  const panels = {
    generate: generatePanel(page),
    import: importer,
    share: sharePanel(page, viewer, () => exporter.downloadGrid('ascii')),
    export: exporter,
    saved: savedPanel(page, drafts.grid),
  };
  const tabs = tabbed(panels, page.update);

  function draw(): void {
    viewer.sync();
    const unsaved = whyNotSaved(drafts.grid.failure ?? drafts.text.failure);
    const content = html`<section class="card board-card" aria-label="Grid">
        ${toolbarView()} ${noticeView(page)}
        <div class="player-area">${progressView(page)}${viewer.player}</div>
      </section>
      <div class="side stack">
        ${answerView(page)} ${errorLine(unsaved)} ${rulesView(page)} ${tabs.render()}
      </div>`;
    render(content, document.getElementById('workbench') as HTMLElement);
  }

  render(embedButton(page, viewer), document.getElementById('embed') as HTMLElement);
  page.solve();
  beforeUpdate(() => drafts.grid.flush());
  beforeUpdate(() => drafts.text.flush());
  listenForUndo(page);
  listenForPasteAndDrop(importer.takeFromPage, importer.refuse);
  await followLinks(page, viewer, restored !== undefined);
}

function listenForUndo(page: PageState): void {
  document.addEventListener('keydown', (event) => {
    const key = event.key?.toLowerCase();
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isCommand || (key !== 'z' && key !== 'y') || isInFieldOrDialog(event)) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) page.redo();
    else page.undo();
  });
}

function oncePerTask(work: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      work();
    });
  };
}

void startPage(main);
