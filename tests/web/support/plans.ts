export const BOTH_ENDS = { frontier: 'two-queues' };
export const DIJKSTRA = { frontier: 'heap', marking: 'on-improvement' };
export const aStar = ({ moves }) => ({
  ...DIJKSTRA,
  heuristic: moves === 4 ? 'manhattan' : 'chebyshev',
});
