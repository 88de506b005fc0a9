import { type ParseOptions, parse } from 'sugar-high/core';
import * as cpp from 'sugar-high/lang/cpp';
import * as java from 'sugar-high/lang/java';
import * as python from 'sugar-high/lang/python';
import type { ListingLanguage } from './listing.ts';

export interface Token {
  kind: 'keyword' | 'literal' | 'comment' | 'plain';
  text: string;
}

// The highlighter's own JavaScript grammar reads JSX too, and costs widget.js over a kilobyte.
const JAVASCRIPT_WORDS = 'function let var of in typeof true false null undefined'.split(' ');
const javascript = { ...java, keywords: new Set([...java.keywords, ...JAVASCRIPT_WORDS]) };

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
