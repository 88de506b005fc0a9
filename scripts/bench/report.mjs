import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus, type } from 'node:os';
import { join } from 'node:path';
import { root } from '../lib/paths.mjs';
import { drawChart } from './chart.mjs';

/**
 * A table of results. A suite's `run({ mapsFolder })` returns a list of them.
 * @typedef {object} Table
 * @property {string} id Names its place in the docs: `<!-- bench:ID -->` to `<!-- /bench -->`.
 * @property {string} title
 * @property {string[]} columns
 * @property {string[][]} rows
 * @property {import('./chart.mjs').Bar[]} [bars] Drawn as docs/images/bench-ID.svg.
 */

const docsDir = join(root, 'docs');
const imagesDir = join(docsDir, 'images');
const END_MARK = '<!-- /bench -->';

/** @returns {Table} */
export function hardware() {
  const processors = cpus();
  return {
    id: 'hardware',
    title: 'Hardware',
    columns: ['Processor', 'Cores', 'System', 'Node'],
    rows: [[processors[0].model, `${processors.length}`, type(), process.versions.node]],
  };
}

/** @param {Table} table */
export function printTable(table) {
  console.log(`\n${table.title}\n\n${toMarkdown(table)}\n`);
}

/**
 * Rewrites each table between its marks. One that has none yet is added at the end.
 * @param {Table[]} tables
 */
export function writeDocs(tables) {
  const page = join(docsDir, 'performance.md');
  let text = readFileSync(page, 'utf8');
  for (const table of tables) {
    const mark = `<!-- bench:${table.id} -->`;
    if (!text.includes(mark)) text += `\n## ${table.title}\n\n${mark}\n${END_MARK}\n`;
    const start = text.indexOf(mark) + mark.length;
    const end = text.indexOf(END_MARK, start);
    if (end < 0) throw new Error(`${page} has no ${END_MARK} after ${mark}.`);
    text = `${text.slice(0, start)}\n\n${toMarkdown(table)}\n\n${text.slice(end)}`;
    if (table.bars) {
      mkdirSync(imagesDir, { recursive: true });
      const chart = join(imagesDir, `bench-${table.id}.svg`);
      writeFileSync(chart, drawChart(table.title, table.bars));
    }
  }
  writeFileSync(page, text);
}

/**
 * Columns are padded to read well in a terminal, and those of numbers are aligned right.
 * @param {Table} table
 */
function toMarkdown({ columns, rows }) {
  const layout = columns.map((title, i) => ({
    width: Math.max(3, title.length, ...rows.map((row) => row[i].length)),
    right: i > 0 && rows.every((row) => /^(\**-?\d|$)/.test(row[i])),
  }));
  /** @param {string[]} cells */
  const line = (cells) => {
    const padded = layout.map(({ width, right }, i) =>
      right ? cells[i].padStart(width) : cells[i].padEnd(width),
    );
    return `| ${padded.join(' | ')} |`;
  };
  const rule = layout.map(({ width, right }) => '-'.repeat(width - 1) + (right ? ':' : '-'));
  return [columns, rule, ...rows].map(line).join('\n');
}
