// Which problem the form is on: its menu, the address that opens one, and each one's own draft.

import { html, render } from 'lit';
import type { Drafts } from '../../common/storage/drafts.ts';
import { LANGUAGES, type LanguageId } from '../../judge/languages/index.ts';
import { guessProblem, timesNamed } from '../../judge/run/identify.ts';
import { findProblem, PROBLEMS, problemWithId } from '../../problems/index.ts';
import type { Problem } from '../../problems/problem.ts';
import { solvedIds } from '../../problems/solved.ts';
import { type Draft, type DraftRecord, draftOf, isStarter } from './draft.ts';

/** Lists the problems, with a tick on those that are solved. */
export function fillProblemMenu(menu: HTMLSelectElement): void {
  const solved = solvedIds();
  const labelOf = ({ id, link, title }: Problem) =>
    `${link ? `${id}. ` : ''}${title}${solved.includes(id) ? ' ✓' : ''}`;
  render(
    PROBLEMS.map((one) => html`<option value=${one.id}>${labelOf(one)}</option>`),
    menu,
  );
}

/** The problem that pasted code plainly defines. A function that is also called may be a helper. */
export function pastedProblem({ code, problem }: Draft): Problem | undefined {
  const guess = guessProblem(code, problemWithId(problem));
  return guess.id !== problem && timesNamed(code, guess) === 1 ? guess : undefined;
}

/** What the form should hold once the reader has chosen another problem from the menu. */
export async function draftAfterChoice(
  drafts: Drafts<DraftRecord>,
  before: Draft,
  chosen: Problem,
): Promise<Draft> {
  const old = problemWithId(before.problem);
  const kept = { ...before, problem: chosen.id };
  if (old.signature === chosen.signature || timesNamed(before.code, chosen) > 0) return kept;
  const [own] = await draftsOf(drafts, chosen);
  if (own) return own;
  if (isStarter(before.code)) return starterOf(chosen, before.language);
  // Code that names no problem may have been pasted first, with the problem still to choose.
  return timesNamed(before.code, old) > 0 ? { ...kept, code: '' } : kept;
}

/**
 * The draft that an address such as `#problem=994&language=cpp` asks for: the reader's latest on
 * that problem in that language, or else a starter. The request is then taken out of the address,
 * so that a reload keeps whatever the reader has gone on to.
 */
export async function draftInAddress(
  drafts: Drafts<DraftRecord>,
  current: Draft,
): Promise<Draft | undefined> {
  const fields = new URLSearchParams(location.hash.slice(1));
  const problem = findProblem(fields.get('problem'));
  if (!problem) return undefined;
  history.replaceState(history.state, '', location.pathname + location.search);
  const asked = fields.get('language') ?? '';
  const language = Object.hasOwn(LANGUAGES, asked) ? (asked as LanguageId) : undefined;
  const isWanted = (one: Draft) =>
    one.problem === problem.id && one.language === (language ?? one.language) && one.code.trim();
  const own = [current, ...(await draftsOf(drafts, problem))].find(isWanted);
  return own ?? starterOf(problem, language ?? current.language);
}

export function starterOf({ id, signature }: Problem, language: LanguageId): Draft {
  return { problem: id, language, code: LANGUAGES[language].starter(signature) };
}

/** Newest first. There are none if storage is blocked. */
async function draftsOf(drafts: Drafts<DraftRecord>, { id }: Problem): Promise<Draft[]> {
  const entries = await drafts.list().catch(() => []);
  return entries.map(({ record }) => draftOf(record)).filter(({ problem }) => problem === id);
}
