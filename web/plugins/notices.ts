// Writes the third-party notices of each build, from the modules that really ended up in it.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import {
  clangNotices,
  type Notice,
  packageFolderOf,
  packageNotice,
  pythonNotices,
  sortedContainersNotice,
  wasmRuntimeNotices,
} from './licenses.ts';

export const NOTICES_FILE = 'licenses.txt';
export const WIDGET_NOTICES_FILE = 'widget.licenses.txt';

const RULE = '='.repeat(40);
/** Static hosts often name no encoding for a text file, and this mark tells browsers it is UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/**
 * For what is made by several builds, as the site's pages, workers and service worker are. `collect`
 * goes into all but the last. `write` goes into that, and runs before the site's precache is listed.
 */
export function gatheredNotices(): { collect(): Plugin; write: Plugin } {
  const notices: Notice[] = [];
  const collect = (): Plugin => ({
    name: 'ringwalk:gathered-notices',
    generateBundle: {
      order: 'post',
      handler: (_, bundle) => void notices.push(...noticesOf(bundle)),
    },
  });
  const write: Plugin = {
    ...collect(),
    writeBundle: ({ dir = '' }) => writeFileSync(join(dir, NOTICES_FILE), noticesText(notices)),
  };
  return { collect, write };
}

/** Writes the widget's notices beside it, and gives it a one-line banner that points to them. */
export function widgetNotices(): Plugin {
  return {
    name: 'ringwalk:widget-notices',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const notices = noticesOf(bundle);
        const names = notices.map(({ name }) => name).join(', ');
        const banner = `/*! Ringwalk (MIT) includes ${names}. See ${WIDGET_NOTICES_FILE} */\n`;
        for (const chunk of chunksOf(bundle)) chunk.code = banner + chunk.code;
        const source = noticesText(notices);
        this.emitFile({ type: 'asset', fileName: WIDGET_NOTICES_FILE, source });
      },
    },
  };
}

export function chunksOf(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  return Object.values(bundle).filter((file) => file.type === 'chunk');
}

function noticesOf(bundle: Rolldown.OutputBundle): Notice[] {
  const moduleIds = chunksOf(bundle).flatMap((chunk) => chunk.moduleIds);
  const folders = new Set(moduleIds.flatMap((id) => packageFolderOf(id) ?? []));
  const hasWasm = moduleIds.some((id) => id.includes('/.build/wasm/'));
  const hasFolder = (folder: string) => Object.keys(bundle).some((file) => file.startsWith(folder));
  return [
    ...[...folders].map(packageNotice),
    ...(hasWasm ? wasmRuntimeNotices() : []),
    ...(hasFolder('pyodide/') ? pythonNotices() : []),
    ...(hasFolder('check/python') ? [sortedContainersNotice()] : []),
    ...(hasFolder('clang/') ? clangNotices() : []),
  ];
}

/** Ringwalk's own licence, a list of all that is included, and then each distinct text once. */
function noticesText(notices: Notice[]): string {
  const titleOf = ({ name, version, license }: Notice) =>
    `${version ? `${name} ${version}` : name} (${license})`;
  const textsByTitle = new Map(notices.map((notice) => [titleOf(notice), notice.text]));
  const titles = [...textsByTitle.keys()].sort((a, b) => a.localeCompare(b, 'en'));
  const sections = [...new Set(titles.map((title) => textsByTitle.get(title)))].map((text) => {
    const heading = titles.filter((title) => textsByTitle.get(title) === text);
    return `${RULE}\n${heading.join('\n')}\n${RULE}\n\n${text}\n`;
  });
  return [
    `${BYTE_ORDER_MARK}Ringwalk\n`,
    readFileSync(new URL('../../LICENSE', import.meta.url), 'utf8'),
    'Ringwalk includes the software below. The licence of each follows this list.\n',
    `${titles.map((title) => `- ${title}`).join('\n')}\n`,
    ...sections,
  ].join('\n');
}
