// The declarations in Java code, found without compiling it.

import { replacedClasses } from '../repeated-classes.ts';
import { isName, type Token } from './tokens.ts';

const TYPE_WORDS = new Set(['class', 'interface', 'enum', 'record']);
/** What stands before the name of a constructor. */
const NOT_A_TYPE = new Set(['public', 'protected', 'private']);
const IMPORT = /^((package|import|import static|import module) \S+ (\. \S+ )*)?;$/;
const TEST_ANNOTATION = /@ (\w+ \. )*(\w*Test|Before\w*|After\w*) /;

/** The indices of a declaration's first and last tokens. */
interface Span {
  from: number;
  to: number;
}

export interface TypeDeclaration extends Span {
  name: string;
  /** The index of `class`, or of whichever word declares it. */
  keyword: number;
}

export interface Method {
  name: string;
  line: number;
  /** The classes around it, the outermost first. Empty if it was pasted without its class. */
  owners: string[];
  parameters: string[];
  /** Whether its first parameter is an array or a list. */
  takesList: boolean;
  returnsValue: boolean;
  /** The indices of the braces of its body. */
  body: Span;
}

export interface Outline {
  /** The `package` and `import` statements that open the code. */
  imports: Span[];
  /** The types at the top level. */
  types: TypeDeclaration[];
  /** The methods of those types and of their member types, without those in `leftOut`. */
  methods: Method[];
  /** Each `main`, each method that JUnit would run, and each class that a later one replaces. */
  leftOut: Span[];
}

export function outlineOf(tokens: Token[]): Outline {
  const outline: Outline = { imports: [], types: [], methods: [], leftOut: [] };
  const readMembers = (start: number, end: number, owners: string[]) => {
    for (let from = start; from < end; ) {
      const { header, to } = declarationAt(tokens, from, end);
      const last = header[header.length - 1];
      const keyword = header.find(
        (at) => TYPE_WORDS.has(tokens[at].text) && isName(tokens[at + 1]),
      );
      const isOpening = from === (outline.imports.at(-1)?.to ?? -1) + 1;
      const words = tokens.slice(from, to + 1).map(({ text }) => text);
      if (isOpening && IMPORT.test(words.join(' '))) {
        outline.imports.push({ from, to });
      } else if (tokens[last].text === '{' && keyword !== undefined) {
        const name = tokens[keyword + 1].text;
        if (owners.length === 0) outline.types.push({ name, keyword, from, to });
        readMembers(last + 1, to, [...owners, name]);
      } else if (tokens[last].text === '{') {
        const method = methodOf(tokens, header);
        if (method && isTest(method, tokens.slice(from, last))) outline.leftOut.push({ from, to });
        else if (method) outline.methods.push({ ...method, owners, body: { from: last, to } });
      }
      from = to + 1;
    }
  };
  readMembers(0, tokens.length - 1, []);
  return withoutReplaced(outline);
}

function withoutReplaced({ imports, types, methods, leftOut }: Outline): Outline {
  const isIn = ({ from, to }: Span, { body }: Method) => from < body.from && body.to < to;
  const classes = types.map((type) => ({
    ...type,
    methods: methods.filter((method) => isIn(type, method)).map(({ name }) => name),
  }));
  const replaced = replacedClasses(classes);
  return {
    imports,
    types: classes.filter((type) => !replaced.includes(type)),
    methods: methods.filter((method) => !replaced.some((type) => isIn(type, method))),
    leftOut: [...leftOut, ...replaced],
  };
}

/** `header` has the indices of its tokens up to its body or semicolon, without those in brackets. */
function declarationAt(tokens: Token[], from: number, end: number) {
  const header: number[] = [];
  let hasValue = false;
  for (let at = from; at < end; at = tokens[at].end + 1) {
    const { text } = tokens[at];
    header.push(at);
    hasValue ||= text === '=';
    if (text === ';' || (text === '{' && !hasValue)) return { header, to: tokens[at].end };
  }
  return { header, to: end - 1 };
}

function methodOf(tokens: Token[], header: number[]): Omit<Method, 'owners' | 'body'> | undefined {
  // Any earlier parentheses belong to annotations.
  const open = header.findLast((at) => tokens[at].text === '(');
  if (open === undefined || open - 2 < header[0]) return undefined;
  const [type, name] = tokens.slice(open - 2, open);
  const hasType = isName(type) ? !NOT_A_TYPE.has(type.text) : /^[\]>]$/.test(type.text);
  const isAnnotation = tokens[open - 3]?.text === '@';
  if (!hasType || isAnnotation || !isName(name)) return undefined;
  const parameters = parametersIn(tokens.slice(open + 1, tokens[open].end));
  return {
    name: name.text,
    line: name.line,
    parameters: parameters.map((words) => words.findLast(isName)?.text ?? ''),
    takesList: parameters[0]?.some(({ text }) => text === '[' || text === '<') ?? false,
    returnsValue: type.text !== 'void',
  };
}

function isTest({ name, returnsValue }: Pick<Method, 'name' | 'returnsValue'>, header: Token[]) {
  const isAnnotated = TEST_ANNOTATION.test(header.map(({ text }) => text).join(' '));
  return !returnsValue && (name === 'main' || isAnnotated);
}

function parametersIn(list: Token[]): Token[][] {
  const parameters: Token[][] = list.length > 0 ? [[]] : [];
  let depth = 0;
  for (const token of list) {
    if (/^[<(]$/.test(token.text)) depth++;
    if (/^[>)]$/.test(token.text)) depth--;
    if (token.text === ',' && depth === 0) parameters.push([]);
    else parameters[parameters.length - 1].push(token);
  }
  return parameters;
}
