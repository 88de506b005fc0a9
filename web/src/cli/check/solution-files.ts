// Finds the solutions that the arguments name, and reads them.

import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { extname, sep } from 'node:path';
import { anyOf } from '../../common/format.ts';
import { decodeText } from '../../formats/decode.ts';
import { LANGUAGES, type LanguageId } from '../../judge/languages/index.ts';
import { reasonOf, UsageError } from '../messages.ts';

export interface SolutionFile {
  /** The path as it is shown. */
  file: string;
  language: LanguageId;
  /** Empty if it cannot be read. */
  code: string;
  /** Why it cannot be run. */
  fault?: string;
}

const MAX_BYTES = 1_000_000;
/** What tools and archives leave in a folder. */
const IGNORED = /^(\..*|node_modules|__pycache__|__MACOSX)$/s;
const EXTENSIONS = anyOf(Object.values(LANGUAGES).flatMap(({ extensions }) => extensions));
const { compare } = new Intl.Collator('en', { numeric: true });

export function languageOf(file: string): LanguageId | undefined {
  const extension = extname(file).toLowerCase();
  const ids = Object.keys(LANGUAGES) as LanguageId[];
  return ids.find((id) => LANGUAGES[id].extensions.includes(extension));
}

/** Folders are searched to any depth. `skipped` are the files in them that are no solutions. */
export function findSolutions(paths: string[]): { solutions: SolutionFile[]; skipped: string[] } {
  const solutions: SolutionFile[] = [];
  const skipped: string[] = [];
  const seen = new Set<string>();

  // Paths are bytes, because names that come out of an archive need not be UTF-8.
  function visit(path: Buffer, folders: string[]): void {
    const file = path.toString();
    const language = languageOf(file);
    try {
      if (statSync(path).isDirectory()) {
        // A link may lead back to a folder that we are in.
        const real = realpathSync.native(path, 'latin1');
        if (folders.includes(real)) return;
        for (const entry of entriesOf(path)) visit(entry, [...folders, real]);
      } else if (!language) {
        skipped.push(file);
      } else if (!seen.has(path.toString('latin1'))) {
        seen.add(path.toString('latin1'));
        solutions.push({ file, language, ...read(path) });
      }
    } catch (error) {
      const fault = `The file cannot be read: ${reasonOf(error)}.`;
      if (language) solutions.push({ file, language, code: '', fault });
      else skipped.push(`${file} (${reasonOf(error)})`);
    }
  }

  for (const path of paths) {
    if (!statsOf(path).isDirectory() && !languageOf(path)) {
      throw new UsageError(
        `Cannot tell the language of ${path}. Its name must end in ${EXTENSIONS}.`,
      );
    }
    visit(Buffer.from(path), []);
  }
  if (solutions.length === 0) {
    throw new UsageError(`No file in ${anyOf(paths)} has a name that ends in ${EXTENSIONS}.`);
  }
  return { solutions, skipped };
}

function statsOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
}

function entriesOf(folder: Buffer): Buffer[] {
  const separator = Buffer.from(folder.toString().endsWith(sep) ? '' : sep);
  return readdirSync(folder, { encoding: 'buffer' })
    .filter((name) => !IGNORED.test(name.toString()))
    .sort((a, b) => compare(a.toString(), b.toString()))
    .map((name) => Buffer.concat([folder, separator, name]));
}

function read(path: Buffer): Pick<SolutionFile, 'code' | 'fault'> {
  const refused = (fault: string) => ({ code: '', fault });
  const stats = statSync(path);
  if (!stats.isFile()) return refused('This is not an ordinary file.');
  if (stats.size > MAX_BYTES)
    return refused(`The file is over the limit of ${MAX_BYTES / 1e6} MB.`);
  const bytes = readFileSync(path);
  let code: string;
  try {
    // Lines that end in a carriage return alone would count as one line.
    code = decodeText(bytes).replace(/\r(?!\n)/g, '\n');
  } catch {
    return refused('The file is not plain text. Save the code from an editor for code.');
  }
  return code.trim() === '' ? refused('The file is empty.') : { code };
}
