// Runs at build time: writes the section of each problem from the `section.html` in its folder.

import { escaped } from '../../../board/markup.ts';
import { grouped } from '../../../common/format.ts';
import type { Engine } from '../../../engine/wasm.ts';
import type { ListingLanguage } from '../../../listings/listing.ts';
import { readInput } from '../../../problems/read-input.ts';
import { SHOWN_PROBLEMS, type Showing } from '../../../problems/showing/showing.ts';
import { ProblemTimeline } from '../../../problems/showing/timeline.ts';
import { bfsTimeline } from '../../../searches/bfs/index.ts';
import { sceneAt } from '../../../timeline/timeline.ts';
import { codeBlocksHtml, highlightedLines, listingHtml } from '../../build/listing.ts';
import { finalPicture, pictureOf } from '../../build/picture.ts';
import { chapterHtml, figureHtml, fill } from '../../build/template.ts';
import { exampleRun } from '../../engine-queries.ts';
import { changesBetween } from './change.ts';
import { figureName } from './names.ts';

const SOURCES = import.meta.glob<string>('../../../problems/*/section.html', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Eager, because the build cannot import anything once this module has loaded. */
const SHOWINGS = import.meta.glob<Showing>('../../../problems/*/showing.ts', {
  import: 'showing',
  eager: true,
});

export function problemsHtml(engine: Engine): Record<string, string> {
  const showings = SHOWN_PROBLEMS.map(({ id }) => SHOWINGS[`../../../problems/${id}/showing.ts`]);
  const each = (write: (showing: Showing) => string) => showings.map(write).join('\n');
  return {
    'problems.contents': each(
      (showing) =>
        `<li><a href="#${showing.problem.section}">${showing.heading}${tickHtml(showing)}</a></li>`,
    ),
    'problems.cards': each(
      (showing) => `<li><a class="card" href="#${showing.problem.section}">
        <span class="eyebrow">${showing.problem.name}${tickHtml(showing)}</span>
        <strong>${showing.heading}</strong> ${showing.change}
      </a></li>`,
    ),
    'problems.sections': each((showing) => sectionHtml(engine, showing)),
  };
}

/** Every result that a section may quote, for each of its examples. */
export function quotedResults(engine: Engine, showing: Showing): Record<string, number> {
  const entries = Object.entries(showing.examples).flatMap(([name, text]) => {
    const input = readInput(engine, showing.problem, text);
    const { answer, run } = new ProblemTimeline(engine, showing, input);
    const results = { answer, pops: run.pops, plain: showing.compare(engine, input).plain };
    const all = typeof input.extra === 'number' ? { ...results, extra: input.extra } : results;
    return Object.entries(all).map(([result, value]) => [`${name}.${result}`, value]);
  });
  return Object.fromEntries(entries);
}

function sectionHtml(engine: Engine, showing: Showing): string {
  const { problem, examples, heading, figureTitles } = showing;
  const { id, name, title, link, section = '' } = problem;
  const [main, question] = [examples.main, examples.question].map((text) =>
    readInput(engine, problem, text),
  );
  const timeline = new ProblemTimeline(engine, showing, main);
  const [comparison, own] = [figureName(id, true), figureName(id, false)];
  const values: Record<string, string> = {
    link: `<a href="${link}">${name}, ${title}</a>`,
    'figure:compare': figureHtml(comparison, [
      figureTitles.compare,
      finalPicture(showing.compare(engine, main)),
    ]),
    'figure:problem': figureHtml(own, [figureTitles.problem, finalPicture(timeline)]),
    'picture:question': pictureOf(
      sceneAt(new ProblemTimeline(engine, showing, question, { isMerged: true }), 0),
    ),
    'cue:question': `<div class="live-only" data-for="${own}"><div class="cue" data-cue="question">Show this input in the figure</div></div>`,
    change: changeHtml(engine, showing, timeline),
    listing: listingHtml(timeline, heading),
    check: `<p class="to-checker">
      <a class="button primary" data-check="${id}" href="check.html#problem=${id}&amp;language=python">Solve it in the checker</a>
      ${tickHtml(showing, 'You have solved it')}
    </p>`,
  };
  for (const [result, value] of Object.entries(quotedResults(engine, showing))) {
    values[result] = escaped(grouped(value));
  }
  const source = SOURCES[`../../../problems/${id}/section.html`];
  return fill(
    chapterHtml({ id: section, title: heading }, name + tickHtml(showing), source),
    values,
  );
}

function tickHtml({ problem }: Showing, words = 'Solved'): string {
  return ` <span class="solved" data-solved="${problem.id}" hidden>${words}</span>`;
}

const CHANGE_TAGS = { removed: 'del', added: 'ins', same: 'span' };

function changeHtml(engine: Engine, showing: Showing, timeline: ProblemTimeline): string {
  const plain = bfsTimeline(exampleRun(engine, 'five-by-five'));
  const codeIn = (language: ListingLanguage) =>
    changesBetween(plain.listing(language), timeline.listing(language), showing.changedSteps)
      .map((lines) => {
        const marked = highlightedLines(lines.map(({ text }) => text).join('\n'), language).map(
          (line, place) => {
            const tag = CHANGE_TAGS[lines[place].kind];
            return `<${tag}>${line}\n</${tag}>`;
          },
        );
        return `<span class="place">${marked.join('')}</span>`;
      })
      .join('');
  return codeBlocksHtml(`${showing.heading}: the change from 1091`, codeIn, 'change');
}
