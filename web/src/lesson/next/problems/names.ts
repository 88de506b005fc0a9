/** Each problem has two figures: the plain search beside its own, and its own alone. */
export function figureName(id: string, isComparison: boolean): string {
  return `${isComparison ? 'compare' : 'problem'}-${id}`;
}

/** Undefined for a figure that belongs to no problem. */
export function readFigureName(name: string): { id: string; isComparison: boolean } | undefined {
  const [, kind, id] = /^(compare|problem)-(.+)$/.exec(name) ?? [];
  return id ? { id, isComparison: kind === 'compare' } : undefined;
}
