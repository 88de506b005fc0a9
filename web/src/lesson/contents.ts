/** The chapters in order. Links use the ids, so an id must never change. */
export const CHAPTERS = [
  { id: 'problem', title: 'The problem' },
  { id: 'every-path', title: 'Why not try every path?' },
  { id: 'rings', title: 'Rings' },
  { id: 'code', title: 'The code' },
  { id: 'in-full', title: 'The 5 × 5 in full' },
  { id: 'cost', title: 'The cost' },
  { id: 'four-moves', title: 'Four moves, and rectangles' },
  { id: 'your-turn', title: 'Your turn' },
  { id: 'recap', title: 'Recap' },
] as const;

export type ChapterId = (typeof CHAPTERS)[number]['id'];
