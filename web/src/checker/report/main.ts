// The script of the report that `ringwalk check` writes. Its data is in the page.

import { problemWithId } from '../../problems/index.ts';
import { loadView } from '../../problems/view.ts';
import '../../site/site.css';
import '../page/page.css';
import '../watch/watch.css';
import './report.css';
import { parse } from 'devalue';
import { html, render } from 'lit';
import { loadEngine } from '../../engine/wasm.ts';
import type { CheckedFile } from '../../judge/check/checked-file.ts';
import { fileView } from './file-view.ts';
import { revealWrongLines } from './listing.ts';
import { overview } from './overview.ts';

async function show(main: HTMLElement): Promise<void> {
  const data = main.querySelector('#results')?.textContent ?? '';
  const { files, date }: { files: CheckedFile[]; date: Date } = parse(data);
  const engine = await loadEngine();
  const views = await Promise.all(
    files.map(({ problem }) => loadView(engine, problemWithId(problem))),
  );
  main.replaceChildren();
  render(
    html`${overview(files, date)}${files.map((file, index) => fileView(views[index], file, index))}`,
    main,
  );
  revealWrongLines();
  // The browser looked for the address's section before there was one.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

void show(document.querySelector('main') as HTMLElement);
