// The classes in driver/ are joined into one, so that they run from one source file.

import type { Signature } from '../../../problems/input.ts';
import caller from './driver/Caller.java?raw';
import endings from './driver/Endings.java?raw';
import entry from './driver/Entry.java?raw';
import freshLoader from './driver/FreshLoader.java?raw';
import guard from './driver/Guard.java?raw';
import watchdog from './driver/Watchdog.java?raw';

const IMPORT = /^import ([\w.]+\.(\w+));\n/gm;

export const GUARD_SOURCE = guard;
/** What it takes to call a solution. It keeps to Java 8, which some online runners still have. */
export const CALLING_SOURCES = [guard, watchdog, endings, caller, entry, freshLoader];

/**
 * The source of a class `Ringwalk` with these classes inside it. Imported names are written out in
 * full, because a solution in the same file may have a `List` of its own.
 */
export function driverClass(sources: string[], members = ''): string {
  const classes = sources.map((source) => {
    const imported = new Map([...source.matchAll(IMPORT)].map(([, full, name]) => [name, full]));
    return source
      .replace(IMPORT, '')
      .replace(/^ *(\/\/.*|\/\*[\s\S]*?\*\/)/gm, '')
      .replace(/^final class/m, 'public static $&')
      .replace(/\b[A-Z]\w+/g, (name) => imported.get(name) ?? name)
      .replace(/^\s+/gm, '');
  });
  return `class Ringwalk {\n${members}\n${classes.join('')}}\n`;
}

/** A statement that runs `statement` on a thread with a large stack, and then ends the JVM. */
export function onLargeStack(statement: string): string {
  const work = `try { ${statement} } catch (Throwable error) { error.printStackTrace(errors); }`;
  return `java.io.PrintStream errors = System.err;
new Thread(null, () -> { ${work} Runtime.getRuntime().halt(0); }, "main", Caller.STACK_BYTES).start();`;
}

/** The characters for a method that takes them, which are digits unless the problem has its own. */
export function symbolsOf({ grid }: Signature): string {
  return grid.symbols ?? '0123456789';
}
