/** Returns false, or throws, if the work could not be kept. */
type Save = () => unknown;

const saves: Save[] = [];

/** Registers a function to call before the page reloads for a new version. */
export function beforeUpdate(save: Save): void {
  saves.push(save);
}

/** Calls every registered function, and resolves to whether all work was saved. */
export async function saveAll(): Promise<boolean> {
  const outcomes = await Promise.allSettled(saves.map(async (save) => save()));
  return outcomes.every((outcome) => outcome.status === 'fulfilled' && outcome.value !== false);
}
