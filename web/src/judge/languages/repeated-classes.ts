// People keep their attempts in one file, each as `class Solution`. In Python the last one stands.

export interface NamedClass {
  name: string;
  methods: string[];
}

/**
 * The classes that a later one of the same name replaces. One whose methods are all its own is no
 * earlier attempt, so it stays, and the compiler reports the clash.
 */
export function replacedClasses<Class extends NamedClass>(classes: Class[]): Class[] {
  const replaces = (later: Class, { name, methods }: Class) =>
    later.name === name &&
    (methods.length === 0 || methods.some((method) => later.methods.includes(method)));
  return classes.filter((one, at) => classes.slice(at + 1).some((later) => replaces(later, one)));
}
