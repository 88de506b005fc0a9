// The named fields of a version 2 link. They are text, so a new one needs no new version.

import { SEARCH_NAMES, type SearchName } from '../searches/index.ts';
import { GRAINS, type Grain } from '../timeline/grains.ts';

/** How a link's grid is shown. What is left out has the page's default. */
export interface SharedView {
  search?: SearchName;
  grain?: Grain;
  /** Whether every cell on a shortest path is picked out. */
  allPaths?: boolean;
}

/** For each field, the values that this release knows. */
const CHOICES: { [Name in keyof SharedView]-?: readonly SharedView[Name][] } = {
  search: SEARCH_NAMES,
  grain: GRAINS,
  allPaths: [true],
};
const NAMES = Object.keys(CHOICES) as (keyof SharedView)[];

export function writeViewFields(view: SharedView): string {
  const fields = NAMES.filter((name) => view[name]).map((name) => [name, String(view[name])]);
  return String(new URLSearchParams(fields));
}

/** Undefined if a field or value is unknown, since ignoring it would show the wrong thing. */
export function readViewFields(text: string): SharedView | undefined {
  const fields = [...new URLSearchParams(text)].map(([name, written]) => {
    const choices = Object.hasOwn(CHOICES, name) ? CHOICES[name as keyof SharedView] : [];
    return [name, choices.find((choice) => String(choice) === written)];
  });
  return fields.every(([, value]) => value) ? Object.fromEntries(fields) : undefined;
}
