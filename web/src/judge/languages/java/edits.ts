import { parser } from '@lezer/java';
import { C_FAMILY, C_IDIOMS } from '../../fix/c-family.ts';
import type { EditTable, Idiom, Typing } from '../../fix/edit-table.ts';
import { readable, reshape } from './edit-tree.ts';

const DEQUE = /Deque|LinkedList/;

/** Orders a heap of arrays by the item at each position in turn. */
const heapOrders = [0, 1, 2].flatMap((at): Idiom[] => [
  {
    on: 'declaration',
    find: /^Queue(<int\[\]> .+new )(?:LinkedList|ArrayDeque)<.*>\(\)/,
    put: `Queue$1PriorityQueue<>((p1, p2) -> p1[${at}] - p2[${at}])`,
    cost: 4,
    mends: 'slow',
  },
  {
    on: 'declaration',
    find: /^(\w+<int\[\]> .+new PriorityQueue<.*>)\(\)/,
    put: `$1((p1, p2) -> p1[${at}] - p2[${at}])`,
    cost: 1,
  },
]);

const idioms: Idiom[] = [
  ...C_IDIOMS,
  // The wrong collection, or its wrong end.
  {
    on: 'declaration',
    find: /^Stack(<.+new )Stack/,
    put: 'Queue$1LinkedList',
    methods: { push: 'offer', pop: 'poll', empty: 'isEmpty' },
    cost: 0.5,
  },
  {
    on: 'declaration',
    find: /^(?:Priority)?Queue(<.+new )PriorityQueue<.*/s,
    put: 'Queue$1LinkedList<>();',
    cost: 3,
  },
  {
    on: 'declaration',
    find: /^(?:Array)?List(<.+new )(?:Array|Linked)List/,
    put: 'Set$1HashSet',
    cost: 4,
    mends: 'slow',
  },
  { on: 'call', find: /^(\w+)\.push(?=\()/, put: '$1.addLast', declaredAs: DEQUE, cost: 1 },
  { on: 'call', find: /^(\w+)\.remove\(\1\.size\(\) *- *1\)$/, put: '$1.remove(0)', cost: 1 },
  { on: 'call', find: /^(.+)\.reversed\(\)$/s, put: '$1', cost: 1 },
  ...heapOrders,
  // Arrays and boxed numbers are compared by identity.
  {
    on: 'binary',
    find: /^(\w+) *== *(\w+)$/,
    put: 'Arrays.equals($1, $2)',
    declaredAs: /\[\]/,
    cost: 1,
  },
  {
    on: 'binary',
    find: /^(\w+) *!= *(\w+)$/,
    put: '!Arrays.equals($1, $2)',
    declaredAs: /\[\]/,
    cost: 1,
  },
  {
    on: 'call',
    find: /^(\w+)\.equals\((.+)\)$/,
    put: 'Arrays.equals($1, $2)',
    declaredAs: /\[\]/,
    cost: 1,
  },
  { on: 'binary', find: /^(.+\.get\w*\(.*\)) *== *([a-z].+)$/, put: '$1.equals($2)', cost: 2.5 },
  // Keys that collide, and rows that are one array.
  { on: 'binary', find: /^(\w+) *\+ *""$/, put: '$1 + ","', cost: 1 },
  { on: 'binary', find: /^("" *\+ *\w+) *(\+ *\w+)$/, put: '$1 + "," $2', cost: 1 },
  {
    on: 'expression',
    find: /^Arrays\.fill\((\w+), *(new .+)\);$/,
    put: 'Arrays.setAll($1, row -> $2);',
    cost: 0.5,
  },
  {
    on: 'expression',
    find: /^Arrays\.fill\((\w+), *([a-z]\w*)\);$/,
    put: 'Arrays.setAll($1, at -> $2.clone());',
    declaredAs: /\[\]\[\]/,
    cost: 1,
  },
];

const typing: Typing = {
  plain(type) {
    const plain = type
      .replace(/\b(final|static|private|public|protected)\b|\s/g, '')
      .replace(/\b(int|long|short|byte|char|double|float|Integer|Long|Character)\b/g, 'number')
      .replace(/\bBoolean\b/g, 'boolean')
      .replace(/\bString\b/g, 'string');
    return plain === 'var' ? undefined : plain;
  },
  results: {
    ...Object.fromEntries(
      ['size', 'length', 'abs', 'min', 'max', 'MAX_VALUE'].map((name) => [name, 'number']),
    ),
    ...Object.fromEntries(
      ['isEmpty', 'contains', 'containsKey', 'equals', 'add', 'offer'].map((name) => [
        name,
        'boolean',
      ]),
    ),
    ...Object.fromEntries(
      ['poll', 'pollFirst', 'peek', 'pop', 'removeFirst', 'getKey'].map((name) => [name, 0]),
    ),
    getValue: 1,
  },
  mixesBooleans: false,
  fill(table, type, value) {
    if (type === 'int[]') return `Arrays.fill(${table}, ${value});`;
    return type === 'int[][]'
      ? `for (int[] cells : ${table}) Arrays.fill(cells, ${value});`
      : undefined;
  },
  peeks: { peek: ['poll'] },
};

export const javaEdits: EditTable = {
  ...C_FAMILY,
  // A method may be pasted without its class, and what a class holds includes other classes.
  parser: parser.configure({ top: 'ClassContent' }),
  kinds: {
    name: ['Identifier', 'Definition', 'this'],
    number: ['IntegerLiteral', 'FloatingPointLiteral'],
    string: ['StringLiteral', 'CharacterLiteral'],
    constant: ['BooleanLiteral', 'null'],
    list: ['ArrayInitializer'],
    group: ['ParenthesizedExpression'],
    unary: ['UnaryExpression', 'UpdateExpression'],
    binary: ['BinaryExpression'],
    conditional: ['TernaryExpression'],
    call: ['MethodInvocation', 'ObjectCreationExpression', 'ArrayCreationExpression'],
    member: ['FieldAccess', 'ArrayAccess', 'MethodReference'],
    assignment: ['AssignmentExpression'],
    declaration: ['LocalVariableDeclaration', 'FieldDeclaration'],
    expression: ['ExpressionStatement'],
    block: ['ClassContent', 'Block', 'ConstructorBody', 'ClassBody'],
    if: ['IfStatement'],
    loop: ['WhileStatement', 'DoStatement', 'ForStatement', 'EnhancedForStatement'],
    header: ['ForSpec'],
    jump: ['ContinueStatement', 'BreakStatement'],
    return: ['ReturnStatement'],
    function: ['MethodDeclaration', 'ConstructorDeclaration', 'LambdaExpression'],
    parameters: ['FormalParameters', 'InferredParameters', 'RecordHeader'],
    class: ['ClassDeclaration', 'RecordDeclaration'],
    type: [
      'PrimitiveType',
      'TypeName',
      'ScopedTypeName',
      'GenericType',
      'ArrayType',
      'void',
      'var',
    ],
    ignored: ['LineComment', 'BlockComment', 'Modifiers'],
  },
  wrappers: ['ArgumentList', 'VariableDeclarator'],
  readable,
  reshape,
  typing,
  batch: { first: 12, most: 64 },

  // Half of the largest int leaves room to add to it.
  infinity: 'Integer.MAX_VALUE / 2',
  pushes: ['offer', 'add', 'push', 'offerLast', 'offerFirst', 'addLast', 'addFirst'],
  pops: ['poll', 'remove', 'pop', 'peek', 'pollFirst', 'pollLast', 'removeFirst', 'removeLast'],
  setAdds: ['add'],
  lookups: ['contains'],
  frontPushes: {
    offer: 'offerFirst',
    offerLast: 'offerFirst',
    add: 'addFirst',
    addLast: 'addFirst',
  },
  toDeque: { on: 'declaration', find: /^Queue\b/, put: 'Deque', cost: 0 },
  confusedNames: {
    pollLast: ['pollFirst'],
    removeLast: ['removeFirst'],
    peekLast: ['peekFirst'],
    offerFirst: ['offerLast'],
    addFirst: ['addLast'],
    peek: ['poll'],
    min: ['max'],
    max: ['min'],
    getKey: ['getValue'],
    getValue: ['getKey'],
    MIN_VALUE: ['MAX_VALUE'],
  },
  idioms,

  length: (list) => `${list}.length`,
  size: (queue) => `${queue}.size()`,
  min: (a, b) => `Math.min(${a}, ${b})`,
  max: (a, b) => `Math.max(${a}, ${b})`,
  contains: (set, value) => `${set}.contains(${value})`,
  lacks: (set, value) => `!${set}.contains(${value})`,
  orElse: (value, fallback) => [
    /^\w+\.get\(.+\)$/.test(value)
      ? value.replace(/\.get\((.+)\)$/, `.getOrDefault($1, ${fallback})`)
      : `${value} == 0 ? ${fallback} : ${value}`,
  ],
  key: (parts) => parts.join(' + "," + '),
  resets: (name, type) => (type.includes('<') ? [`${name}.clear();`] : []),
  fail: 'if (true) throw new Error();',
  guardAnyCell: (grid, value, statement) => [
    `for (int[] cells : ${grid})`,
    '\tfor (int cell : cells)',
    `\t\tif (cell == ${value}) ${statement};`,
  ],
  deepened: (declaration, size) =>
    declaration.replace(/\[\]\[\](.*= *new \w+\[.+\]\[.+\]);$/, `[][][]$1[${size}];`),
};
