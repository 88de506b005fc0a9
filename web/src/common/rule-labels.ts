/** What each rule set is called: `moves` and `detail` on a control, and `phrase` in a sentence. */
export const RULE_LABELS = {
  eight: { moves: '8 moves', detail: 'cut corners', phrase: 'eight moves' },
  eightNoCut: {
    moves: '8 moves',
    detail: 'no corner cuts',
    phrase: 'eight moves and no corner cutting',
  },
  four: { moves: '4 moves', detail: 'no diagonals', phrase: 'four moves' },
};
