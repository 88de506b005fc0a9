import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript-5';
import { expect, test } from 'vitest';

const root = resolve(import.meta.dirname, '../..');
const source = join(root, 'web/src');

/** The rows of the diagram in docs/architecture.md, lowest first, each a list of folders. */
const layers = /```text\n(.*?)```/s
  .exec(readFileSync(join(root, 'docs/architecture.md'), 'utf8'))[1]
  .trim()
  .split('\n')
  .map((row) => row.split(/\s{2,}/)[0].split(', '))
  .reverse();

const files = readdirSync(source, { recursive: true }).filter((file) => /\.(ts|js)$/.test(file));
const textOf = (file) => readFileSync(join(source, file), 'utf8');
const folderOf = (file) => file.split('/')[0];
const layerOf = (file) => layers.findIndex((folders) => folders.includes(folderOf(file)));

function importsIn(file, text) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => relative(source, resolve(source, dirname(file), fileName)));
}

/** What each file loads when it runs, which leaves out imports of types. */
const loads = new Map(
  files.map((file) => [file, importsIn(file, textOf(file).replace(/^import type [^;]*;/gm, ''))]),
);

function loadedBy(file) {
  const loaded = new Set(loads.get(file));
  for (const each of loaded) for (const next of loads.get(each) ?? []) loaded.add(next);
  return loaded;
}

test('the diagram names every folder, and no other', () => {
  expect(layers.flat().sort()).toEqual(readdirSync(source).sort());
});

test('a folder imports only from the rows below its own', () => {
  const upward = files.flatMap((file) =>
    importsIn(file, textOf(file))
      .filter((other) => folderOf(other) !== folderOf(file) && layerOf(other) >= layerOf(file))
      .map((other) => `${file} imports ${other}`),
  );
  expect(upward).toEqual([]);
});

test('no file loads itself, however indirectly', () => {
  expect(files.filter((file) => loadedBy(file).has(file))).toEqual([]);
});

test('a file loads each element that it renders', () => {
  const named = (file, pattern) => [...textOf(file).matchAll(pattern)].map((match) => match[1]);
  const definers = new Map(
    files.flatMap((file) => named(file, /define\('([\w-]+)'/g).map((tag) => [tag, file])),
  );
  expect(definers.get('ringwalk-player')).toBe('player/index.ts');
  const renderers = files.filter((file) => /from 'lit'|createElement/.test(textOf(file)));
  const missing = renderers.flatMap((file) =>
    named(file, /(?:<\/|createElement\(')(ringwalk-[\w-]+)/g)
      .filter((tag) => definers.get(tag) !== file && !loadedBy(file).has(definers.get(tag)))
      .map((tag) => `${file} renders <${tag}>`),
  );
  expect(missing).toEqual([]);
});
