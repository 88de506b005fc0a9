import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const token = (name: string) => `var(--ringwalk-${name})`;

/** The listings' colours, from the same custom properties, so it follows the site's theme. */
export const editorTheme = [
  EditorView.theme({
    '&': { height: '100%', color: token('ink') },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: token('font-mono'), lineHeight: '1.6' },
    '.cm-content': { padding: '0.75em 0', caretColor: token('ink') },
    '.cm-line': { padding: '0 0.75em 0 0.4em' },
    '.cm-gutters': { color: token('muted'), backgroundColor: token('sunken'), border: 'none' },
    '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.6em', padding: '0 0.6em' },
    '.cm-placeholder': { color: token('muted') },
    '&.cm-focused .cm-matchingBracket': { backgroundColor: token('highlight') },
    '.current': {
      backgroundColor: token('highlight'),
      boxShadow: `inset 3px 0 ${token('ink')}`,
    },
    '.fixed': {
      backgroundColor: token('success-soft'),
      boxShadow: `inset 3px 0 ${token('success')}`,
    },
    '@media (forced-colors: active)': {
      '.current, .fixed, .fault': { outline: '2px solid Highlight', outlineOffset: '-2px' },
    },
    '.fault': {
      backgroundColor: token('danger-soft'),
      boxShadow: `inset 3px 0 ${token('danger')}`,
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: token('keyword') },
      { tag: tags.literal, color: token('literal') },
      { tag: tags.comment, color: token('muted'), fontStyle: 'italic' },
    ]),
  ),
];
