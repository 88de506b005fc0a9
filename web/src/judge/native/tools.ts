import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';

/** A language cannot run on this machine. The message is one line that says what to install. */
export class MissingTool extends Error {}

/**
 * The full path of the first of these programs that exists. Each is a path, or a name to look for
 * on the PATH. An unset one, such as an environment variable, is passed over.
 */
export function findTool(candidates: (string | undefined)[], advice: string): string {
  const found = candidates.flatMap((name) => (name ? placesOf(name) : [])).find(isProgram);
  if (!found) throw new MissingTool(advice);
  return found;
}

function placesOf(name: string): string[] {
  const folders = dirname(name) === '.' ? (process.env.PATH ?? '').split(delimiter) : ['.'];
  const endings = process.platform === 'win32' ? ['.exe', ''] : [''];
  return folders
    .filter((folder) => folder !== '')
    .flatMap((folder) => endings.map((ending) => resolve(folder, name + ending)));
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
