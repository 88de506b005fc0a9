import { parser } from '@lezer/python';
import type { EditTable, Idiom } from '../../fix/edit-table.ts';
import { isLogical, type Node, nodeWithin } from '../../fix/syntax/tree.ts';

const idioms: Idiom[] = [
  // The wrong end of the queue.
  { on: 'call', find: /^([\w.]+)\.pop\((-1|0)?\)$/, put: '$1.popleft()', cost: 1 },
  { on: 'call', find: /^([\w.]+)\.pop(left)?\((-1)?\)$/, put: '$1.pop(0)', cost: 1 },
  { on: 'call', find: /^([\w.]+)\.insert\(0, *(.+)\)$/, put: '$1.append($2)', cost: 1 },
  { on: 'call', find: /^([\w.]+)\.pop\(0?\)$/, put: 'heapq.heappop($1)', cost: 3 },
  { on: 'call', find: /^([\w.]+)\.append\((.+)\)$/, put: 'heapq.heappush($1, $2)', cost: 4 },
  { on: 'member', find: /^[\w.]+\.pop(left)?$/, put: '$&()', cost: 5 },
  // Rows that are one list.
  { on: 'binary', find: /^\[(\[.+)\] *\* *\((.+)\)$/, put: '[$1 for _ in range($2)]', cost: 0.5 },
  { on: 'binary', find: /^\[(\[.+)\] *\* *([^(].*)$/, put: '[$1 for _ in range($2)]', cost: 0.5 },
  { on: 'call', find: /^(\w+)\.copy\(\)$/, put: '[row[:] for row in $1]', cost: 2 },
  { on: 'index', find: /^(\w+)\[:\]$/, put: '[row[:] for row in $1]', cost: 2 },
  { on: 'binary', find: /^\[(\w+)\] *\* *(\w+)$/, put: '[$1[:] for _ in range($2)]', cost: 3 },
  { on: 'other', find: /^\[(\w+)( for _ in .+)$/, put: '[$1[:]$2', cost: 3 },
  // An iterator that is used up by its first loop, and a queue that grows under its loop.
  {
    on: 'assignment',
    find: /^([\w.]+ *= *)((?:itertools\.)?(?:product|zip|map|filter)\(.+)$/,
    put: '$1list($2)',
    cost: 1,
  },
  { on: 'assignment', find: /^([\w.]+ *= *)\((.+ for .+)\)$/, put: '$1[$2]', cost: 1 },
  {
    on: 'loop',
    find: /^(for .+ in )(\w+):/,
    put: '$1list($2):',
    cost: 5,
    description: 'loop over a copy, because the original changes meanwhile',
  },
  {
    on: 'loop',
    find: /^while (?:len\()?(\w+)\)?(?: *> *0)?:/,
    put: 'for _ in range(len($1)):',
    cost: 3,
    description: 'make the loop take only the entries that are waiting when it begins',
  },
  { on: 'expression', find: /^sorted\((\w+)(?:, *)?(.*)\)$/, put: '$1.sort($2)', cost: 1 },
  // A cell that is taken apart, or cannot be hashed.
  { on: 'call', find: /^(.*\b(?:deque|set))\(([([][^()[\]]+[)\]])\)$/, put: '$1([$2])', cost: 2 },
  { on: 'call', find: /^(.+\.(?:add|append))\(([^()[\]]+,[^()[\]]+)\)$/, put: '$1(($2))', cost: 1 },
  { on: 'list', find: /^\[([^[\]]+,[^[\]]+)\]$/, put: '($1)', cost: 3 },
  { on: 'list', find: /^\(([^()]+,[^()]+)\)$/, put: '[$1]', cost: 6 },
  // A tuple never equals a list.
  { on: 'binary', find: /^(\(.+,.+\) *[=!]= *)(\w+)$/, put: '$1tuple($2)', cost: 2 },
  { on: 'binary', find: /^\((.+,.+)\)( *[=!]= *\w+)$/, put: '[$1]$2', cost: 2.2 },
  { on: 'call', find: /^set\((\w+)\)$/, put: '{tuple($1)}', cost: 1 },
  { on: 'call', find: /^(\w+\.add)\((\w+)\)$/, put: '$1(tuple($2))', cost: 3 },
  { on: 'list', find: /^\{(\w+)\}$/, put: '{tuple($1)}', cost: 3 },
  { on: 'call', find: /^(.*\bdeque)\((\w+)\)$/, put: '$1([$2])', cost: 3 },
  { on: 'other', find: /^\{\}$/, put: 'set()', cost: 3 },
  { on: 'string', find: /^(f.*\})(\{.*)$/, put: '$1,$2', cost: 1 },
  { on: 'binary', find: /^(str\(.+\)) *\+ *(str\(.+\))$/, put: "$1 + ',' + $2", cost: 1 },
  { on: 'call', find: /^bytearray\((.+)\)$/, put: '[0] * ($1)', cost: 3 },
  { on: 'call', find: /^range\(([^,]+)\)$/, put: 'range(-1, $1)', cost: 6 },
  { on: 'call', find: /^range\((\w+)\)$/, put: 'range($1 - 1, -1, -1)', cost: 5 },
  { on: 'call', find: /^range\([^,]+, *([^,]+)\)$/, put: 'range($1)', cost: 4 },
];

/** Lezer reads `not a and b` as `not (a and b)`. Python reads it as `(not a) and b`. */
function withTightNot(node: Node): Node {
  const [operand] = node.parts;
  if (node.kind !== 'unary' || node.op !== 'not' || !operand || !isLogical(operand)) return node;
  const [left, right] = operand.parts;
  const negated = nodeWithin(node, 'unary', { from: node.from, to: left.to }, [left]);
  return { ...operand, from: node.from, text: node.text, parts: [withTightNot(negated), right] };
}

export const pythonEdits: EditTable = {
  parser,
  kinds: {
    name: ['VariableName'],
    property: ['PropertyName'],
    number: ['Number'],
    string: ['String', 'FormatString'],
    constant: ['Boolean', 'None'],
    list: ['ArrayExpression', 'TupleExpression', 'SetExpression'],
    group: ['ParenthesizedExpression'],
    unary: ['UnaryExpression'],
    binary: ['BinaryExpression'],
    conditional: ['ConditionalExpression'],
    call: ['CallExpression'],
    member: ['MemberExpression'],
    assignment: ['AssignStatement', 'UpdateStatement'],
    expression: ['ExpressionStatement'],
    block: ['Script', 'Body'],
    if: ['IfStatement'],
    loop: ['WhileStatement', 'ForStatement'],
    jump: ['ContinueStatement', 'BreakStatement'],
    return: ['ReturnStatement'],
    function: ['FunctionDefinition', 'LambdaExpression'],
    parameters: ['ParamList'],
    class: ['ClassDefinition'],
    ignored: ['Comment', 'TypeDef', 'ImportStatement'],
  },
  wrappers: ['ArgList', 'Subscript', 'StatementGroup'],
  reshape: withTightNot,
  hasBraces: false,

  and: 'and',
  or: 'or',
  equal: '==',
  unequal: '!=',
  true: 'True',
  false: 'False',
  infinity: "float('inf')",
  self: 'self',
  pushes: ['append', 'appendleft', 'heappush', 'put', 'add'],
  pops: ['popleft', 'pop', 'heappop', 'get'],
  setAdds: ['add', 'append'],
  lookups: [],
  frontPushes: { append: 'appendleft' },
  confusedNames: {
    appendleft: ['append'],
    append: ['extend', 'add'],
    extend: ['append'],
    add: ['append', 'update'],
    update: ['add'],
    union: ['update'],
    difference: ['difference_update'],
    push: ['append'],
    min: ['max'],
    max: ['min'],
    sum: ['max'],
    any: ['all'],
    all: ['any'],
    LifoQueue: ['Queue'],
    permutations: ['product'],
  },
  idioms,

  not: (operand) => `not ${operand}`,
  length: (list) => `len(${list})`,
  min: (a, b) => `min(${a}, ${b})`,
  max: (a, b) => `max(${a}, ${b})`,
  floorDivide: (a, b) => `${a} // ${b}`,
  conditional: (condition, then, otherwise) => `${then} if ${condition} else ${otherwise}`,
  contains: (set, value) => `${value} in ${set}`,
  lacks: (set, value) => `${value} not in ${set}`,
  orElse: (value, fallback) => [
    `${value} or ${fallback}`,
    value.replace(/^(\w+)(?:\[([^[\]]+)\]|\.get\((.+)\))$/, `$1.get($2$3, ${fallback})`),
  ],
  hasItems: (collection) => [`not ${collection}.empty()`],
  isPresent: (value) => [`${value} is not None`],
  key: (parts) => `(${parts.join(', ')})`,
  newSet: (values) => (values.length > 0 ? `{${values.join(', ')}}` : 'set()'),
  declare: (name, value) => `${name} = ${value}`,
  reachOut: (name) => `nonlocal ${name}`,
  resets: (collection) => [`${collection}.clear()`],
  increment: (name, sign) => `${name} ${sign}= 1`,
  fail: 'raise Exception',
  guardAnyCell: (grid, value, statement) => [
    `if any(${value} in row for row in ${grid}):`,
    `\t${statement}`,
  ],
  branch: (condition, then, otherwise) => [
    `if ${condition}:`,
    `\t${then}`,
    'else:',
    `\t${otherwise}`,
  ],
  deepened: (declaration, size) =>
    declaration.replace(/\[(\[\w+\]) *\* *(.+?) for |\[\[(\w+) for /, (_, one, count, value) =>
      one ? `[[${one} * (${size}) for _ in range(${count})] for ` : `[[[${value}] * (${size}) for `,
    ),
  guard: (condition, statement) => [`if ${condition}:`, `\t${statement}`],
  repeat: (count) => [[`for _ in range(${count}):`], []],
};
