// C++ enums cross the boundary by name, so their order does not matter. A name such as
// 'two-queues' is `twoQueues` in the bindings, and the compiler checks that it exists.

type CamelCase<Name extends string> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<CamelCase<Tail>>}`
  : Name;

type KebabCase<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : Name;

export function memberNamed<Name extends string, Enum extends Record<CamelCase<Name>, unknown>>(
  members: Enum,
  name: Name,
): Enum[CamelCase<Name>] {
  return members[name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()) as CamelCase<Name>];
}

export function nameOfMember<Enum extends object>(members: Enum, member: Enum[keyof Enum]) {
  const [name] = Object.entries(members).filter(([, value]) => value === member)[0];
  return name.replace(/[A-Z]/g, '-$&').toLowerCase() as KebabCase<keyof Enum & string>;
}
