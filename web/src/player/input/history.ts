import { StoredItem, versionedJson } from '../../common/storage/stored-item.ts';

export interface InputHistory {
  /** The inputs that have been shown after the first, as text, the latest last. */
  inputs: string[];
  /** What is in the text field, if it has not been shown yet. */
  typed?: string;
}

export function inputHistory(name: string): StoredItem<InputHistory> {
  const format = versionedJson<InputHistory>(1, ({ inputs, typed }) => {
    if (!Array.isArray(inputs)) return undefined;
    return { inputs: inputs.map(String), typed: typeof typed === 'string' ? typed : undefined };
  });
  return new StoredItem(`ringwalk:inputs:${name}`, format, 'sessionStorage');
}
