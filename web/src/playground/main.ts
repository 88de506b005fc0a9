import { html, render } from 'lit';
import type { Engine } from '../engine/wasm.ts';
import { beforeUpdate } from '../site/before-update.ts';
import { startPage } from '../site/page.ts';
import { followLinks } from './links.ts';
import { ExportPanel } from './panels/export.ts';
import { GeneratePanel } from './panels/generate.ts';
import { ImportPanel } from './panels/import.ts';
import { ImportText } from './panels/import-text.ts';
import { SavedPanel } from './panels/saved.ts';
import { SharePanel } from './panels/share.ts';
import { Tabs } from './panels/tabs.ts';
import { isTypingPlace, listenForPasteAndDrop } from './paste-and-drop.ts';
import { Session } from './session.ts';
import { Stage } from './stage.ts';
import { gridDrafts, textDrafts, whyNotSaved } from './storage/stores.ts';
import { answerView } from './views/answer.ts';
import { embedButton } from './views/extras.ts';
import { noticeView, progressView } from './views/messages.ts';
import { errorLine } from './views/parts.ts';
import { rulesView } from './views/rules.ts';
import { Toolbar } from './views/toolbar.ts';

const drafts = { grid: gridDrafts(), text: textDrafts() };
// They are read while the engine loads.
const restoring = Promise.all([drafts.grid.restore(), drafts.text.restore()]);

async function main(engine: Engine): Promise<void> {
  const [restored, typed] = await restoring;
  const session = new Session(engine, drafts.grid, restored, oncePerTask(draw));
  const stage = new Stage(session);
  const toolbar = new Toolbar(session, stage);
  const importText = new ImportText(drafts.text, typed?.text ?? '', session.update);
  const importer: ImportPanel = new ImportPanel(session, importText, () => tabs.open(importer));
  const exporter = new ExportPanel(session, stage);
  const sharer = new SharePanel(session, stage, () => exporter.downloadGrid('ascii'));
  const panels = [new GeneratePanel(session), importer, sharer, exporter, new SavedPanel(session)];
  const tabs = new Tabs(panels, session.update);

  function draw(): void {
    stage.sync();
    const unsaved = whyNotSaved(drafts.grid.failure ?? drafts.text.failure);
    const page = html`<section class="card stage" aria-label="Grid">
        ${toolbar.render()} ${noticeView(session)}
        <div class="screen">${progressView(session)}${stage.player}</div>
      </section>
      <div class="side">
        ${answerView(session)} ${errorLine(unsaved)} ${rulesView(session)} ${tabs.render()}
      </div>`;
    render(page, document.getElementById('workbench') as HTMLElement);
  }

  render(embedButton(session, stage), document.getElementById('embed') as HTMLElement);
  session.solve();
  beforeUpdate(() => drafts.grid.flush());
  beforeUpdate(() => drafts.text.flush());
  listenForUndo(session);
  listenForPasteAndDrop(
    (source) => importer.takeFromPage(source),
    (message) => importer.refuse(message),
  );
  await followLinks(session, stage, restored !== undefined);
}

function listenForUndo(session: Session): void {
  document.addEventListener('keydown', (event) => {
    const key = event.key?.toLowerCase();
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isCommand || (key !== 'z' && key !== 'y') || isTypingPlace(event)) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) session.redo();
    else session.undo();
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
