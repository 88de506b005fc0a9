import { type ParseOptions, parse } from 'sugar-high/core';
import * as cpp from 'sugar-high/lang/cpp';
import * as java from 'sugar-high/lang/java';
import * as javascript from 'sugar-high/lang/javascript';
import * as python from 'sugar-high/lang/python';
import type { ListingLanguage } from './listing.ts';

export interface Token {
  kind: 'keyword' | 'literal' | 'comment' | 'plain';
  text: string;
}

const GRAMMARS = { python, javascript, cpp, java };

/** The tokens of each line. */
export function highlight(source: string, language: ListingLanguage): Token[][] {
  return parse(source, GRAMMARS[language] as ParseOptions).lines.map(({ tokens }) =>
    tokens.map(({ type, value }) => {
      if (type === 'keyword' || type === 'comment') return { kind: type, text: value };
      return { kind: type === 'string' || /^\d/.test(value) ? 'literal' : 'plain', text: value };
    }),
  );
}
