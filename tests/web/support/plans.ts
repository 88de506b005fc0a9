export const BOTH_ENDS = { frontier: 'twoQueues' };
export const DIJKSTRA = { frontier: 'heap', marking: 'onImprovement' };
export const aStar = ({ moves }) => ({
  ...DIJKSTRA,
  heuristic: moves === 4 ? 'manhattan' : 'chebyshev',
});
