import { parser } from '@lezer/cpp';
import { C_FAMILY, C_IDIOMS } from '../../fix/c-family.ts';
import type { EditTable, Idiom, Typing } from '../../fix/edit-table.ts';
import { readable, reshape } from './edit-tree.ts';

const NUMBER = /\b(?:(?:unsigned|signed|long|short|int|char|double|float|size_t|u?int\d+_t)\b ?)+/g;
const ALIAS = /\btypedef +(.+) +(\w+) *;|\busing +(\w+) *= *(.+);|#define +(\w+) +(.+)/g;

const minHeap = (_: string, std = '', item = '') =>
  `${std}priority_queue<${item}, ${std}vector<${item}>, ${std}greater<${item}>>`;
/** A container with one argument, which may have arguments of its own. */
const container = (name: string) =>
  new RegExp(`^(std::)?${name} *<((?:[^<>,]|<(?:[^<>]|<[^<>]*>)*>)+)>`);

const idioms: Idiom[] = [
  ...C_IDIOMS,
  // The wrong container, or its wrong end.
  {
    on: 'declaration',
    find: container('stack'),
    put: '$1queue<$2>',
    methods: { top: 'front' },
    cost: 0.5,
  },
  { on: 'declaration', find: container('priority_queue'), put: minHeap, cost: 1, mends: 'slow' },
  {
    on: 'declaration',
    find: container('priority_queue'),
    put: '$1queue<$2>',
    methods: { top: 'front' },
    cost: 1.5,
  },
  { on: 'declaration', find: /\bless(?= *<)/, put: 'greater', cost: 0.5 },
  {
    on: 'declaration',
    find: container('queue'),
    put: minHeap,
    methods: { front: 'top' },
    declaredAs: /pair|tuple|vector|array/,
    cost: 3.5,
    mends: 'slow',
  },
  {
    on: 'declaration',
    find: /^(std::)?(?:deque|vector|list)(?= *<)/,
    put: '$1deque',
    methods: { back: 'front', pop_back: 'pop_front' },
    cost: 1,
  },
  { on: 'call', find: /^(\w+)\.back\(\)$/, put: '$1.front()', declaredAs: /queue|deque/, cost: 1 },
  {
    on: 'call',
    find: /^(\w+)\.pop_back\(\)$/,
    put: '$1.pop_front()',
    declaredAs: /deque/,
    cost: 1.2,
  },
  { on: 'call', find: /^(\w+)\.rbegin\(\)$/, put: '$1.begin()', cost: 1.5 },
  // A copy where the thing itself is meant, and a reference to an entry that is then popped.
  { on: 'parameters', find: /(?<=>)(?= *\w+ *[,)])/g, put: '&', cost: 1, mends: 'slow' },
  { on: 'parameters', find: /(?<=\b(?:int|bool))(?= +\w\w\w+ *[,)])/g, put: '&', cost: 4 },
  { on: 'header', find: /^(\( *(?:auto|vector *<\w+>))(?= +\w+ *:)/, put: '$1&', cost: 3 },
  {
    on: 'function',
    find: /^\[=?\](.*?)( mutable)?(?= *(\{|->))/,
    put: '[&]$1',
    cost: 2,
    description: 'capture by reference, with `[&]`',
  },
  {
    on: 'declaration',
    find: /^(.+?) *& *(.+= *\w+\.(?:front|top|back)\(\))/,
    put: '$1 $2',
    cost: 1.5,
  },
  // Memory that is not set, or only in part.
  {
    on: 'call',
    find: /^((?:std::)?memset\((\w+), *[^,]+, *)(?!sizeof\W*\2\b).+\)$/,
    put: '$1sizeof($2))',
    cost: 0.5,
  },
  { on: 'call', find: /^((?:std::)?memset\(\w+, *)(?!0x3f)[^,]+/, put: '$10x3f', cost: 3 },
  {
    on: 'declaration',
    find: /(?<=^(?:int|bool) (?:[^{(]*, *)?[a-z]\w*)(?= *[,;])/g,
    put: ' = 0',
    cost: 2.5,
  },
  { on: 'call', find: /^(\w+)\.resize\((.+,.+)\)$/, put: '$1.assign($2)', cost: 2 },
  {
    on: 'declaration',
    find: /^vector.*\b(?:bool|char)\b.*/,
    put: (all) => all.replace(/\b(bool|char)\b/g, 'int'),
    cost: 4,
  },
  // A comma in brackets is an operator, which drops what stands before it.
  { on: 'index', find: /^(\w+\[[^,[\]{}()]+), *([^,[\]]+\])$/, put: '$1][$2', cost: 0.5 },
];

const typing = (aliases: Map<string, string>): Typing => ({
  plain(type) {
    const expanded = (text: string, depth: number): string =>
      text.replace(/\w+/g, (word) => {
        const meaning = aliases.get(word);
        return meaning && depth < 4 ? expanded(meaning, depth + 1) : word;
      });
    let plain = expanded(type, 0)
      .replace(/\b(const|constexpr|static|inline)\b|std::|&/g, '')
      .replace(NUMBER, 'number')
      .replace(/\bbool\b/g, 'boolean')
      .replace(/\s/g, '');
    const sequence = /\b(?:vector|array)<((?:[^<>,]|<(?:[^<>]|<[^<>]*>)*>)+)(?:,\w+)?>/;
    while (sequence.test(plain)) plain = plain.replace(sequence, '$1[]');
    return plain === 'auto' ? undefined : plain;
  },
  results: {
    ...Object.fromEntries(['size', 'count', 'abs', 'min', 'max'].map((name) => [name, 'number'])),
    ...Object.fromEntries(
      [
        'push',
        'push_back',
        'push_front',
        'emplace',
        'pop',
        'pop_front',
        'pop_back',
        'swap',
        'clear',
      ].map((name) => [name, 'void']),
    ),
    empty: 'boolean',
    contains: 'boolean',
    find: 'iterator',
    begin: 'iterator',
    end: 'iterator',
    front: 0,
    back: 0,
    top: 0,
    first: 0,
    second: 1,
  },
  mixesBooleans: true,
  fill(table, type, value) {
    const byte = /^(0|-1)$/.test(value) ? value : '0x3f';
    return type.endsWith('[]') ? `memset(${table}, ${byte}, sizeof(${table}));` : undefined;
  },
  peeks: { front: ['pop', 'pop_front'], top: ['pop'] },
});

function styleOf(code: string): Partial<EditTable> {
  const aliases = [...code.matchAll(ALIAS)].map(([, type, name, ...rest]): [string, string] =>
    name ? [name, type] : [rest[0] ?? rest[2], rest[1] ?? rest[3]],
  );
  const std = code.includes('std::') && !code.includes('namespace std') ? 'std::' : '';
  const usesWords = /\) (and|or) |\] (and|or) |\d (and|or) /.test(code) && !/&&|\|\|/.test(code);
  return {
    typing: typing(new Map(aliases)),
    min: (a, b) => `${std}min(${a}, ${b})`,
    max: (a, b) => `${std}max(${a}, ${b})`,
    ...(usesWords && { and: 'and', or: 'or' }),
  };
}

export const cppEdits: EditTable = {
  ...C_FAMILY,
  parser,
  kinds: {
    name: ['Identifier', 'this'],
    property: ['FieldIdentifier', 'NamespaceIdentifier'],
    number: ['Number'],
    string: ['String', 'CharLiteral'],
    constant: ['True', 'False', 'Null'],
    list: ['InitializerList', 'StructuredBindingDeclarator'],
    group: ['ParenthesizedExpression', 'ConditionClause'],
    unary: ['UnaryExpression', 'UpdateExpression'],
    binary: ['BinaryExpression'],
    conditional: ['ConditionalExpression'],
    call: ['CallExpression'],
    member: ['FieldExpression', 'SubscriptExpression', 'ScopedIdentifier'],
    assignment: ['AssignmentExpression'],
    declaration: ['Declaration', 'FieldDeclaration'],
    expression: ['ExpressionStatement'],
    block: ['Program', 'CompoundStatement', 'FieldDeclarationList'],
    if: ['IfStatement'],
    loop: ['WhileStatement', 'DoStatement', 'ForStatement', 'ForRangeLoop'],
    jump: ['ContinueStatement', 'BreakStatement'],
    return: ['ReturnStatement'],
    function: ['FunctionDefinition', 'LambdaExpression'],
    parameters: ['ParameterList'],
    class: ['ClassSpecifier', 'StructSpecifier'],
    type: [
      'PrimitiveType',
      'SizedTypeSpecifier',
      'TypeIdentifier',
      'ScopedTypeIdentifier',
      'TypeDescriptor',
      'auto',
    ],
    ignored: [
      'LineComment',
      'BlockComment',
      'PreprocDirective',
      'UsingDeclaration',
      'AliasDeclaration',
      'TypeDefinition',
      'AccessSpecifier',
    ],
  },
  wrappers: ['ArgumentList'],
  omitsTokens: true,
  readable,
  reshape,
  styleOf,
  typing: typing(new Map()),
  batch: { first: 20, most: 64 },

  // Half of the largest int leaves room to add to it.
  infinity: 'INT_MAX / 2',
  pushes: [
    'push',
    'emplace',
    'push_back',
    'emplace_back',
    'push_front',
    'emplace_front',
    'pb',
    'insert',
  ],
  pops: ['front', 'top', 'back', 'begin'],
  setAdds: ['insert'],
  lookups: ['count', 'contains', 'find'],
  frontPushes: { push_back: 'push_front', emplace_back: 'emplace_front' },
  toDeque: {
    on: 'declaration',
    find: /^(std::)?queue\b/,
    put: '$1deque',
    methods: { push: 'push_back', emplace: 'emplace_back', pop: 'pop_front' },
    cost: 0,
  },
  confusedNames: {
    push_front: ['push_back'],
    emplace_front: ['emplace_back'],
    min: ['max'],
    max: ['min'],
    first: ['second'],
    second: ['first'],
    INT_MIN: ['INT_MAX'],
  },
  idioms,

  length: (list) => `${list}.size()`,
  min: (a, b) => `min(${a}, ${b})`,
  max: (a, b) => `max(${a}, ${b})`,
  contains: (set, value) => `${set}.count(${value})`,
  lacks: (set, value) => `!${set}.count(${value})`,
  orElse: (value, fallback) => [`${value} == 0 ? ${fallback} : ${value}`],
  key: (parts) => `{${parts.join(', ')}}`,
  resets(name, type) {
    if (type.endsWith('[]'))
      return ['0', '-1'].map((byte) => `memset(${name}, ${byte}, sizeof(${name}));`);
    if (!type.includes('<')) return [`${name} = 0;`];
    return [/queue|stack/.test(type) ? `${name} = {};` : `${name}.clear();`];
  },
  fail: 'abort();',
  guardAnyCell: (grid, value, statement) => [
    `for (auto& cells : ${grid})`,
    '\tfor (int cell : cells)',
    `\t\tif (cell == ${value}) ${statement};`,
  ],
  deepened: (declaration, size) =>
    declaration
      .replace(/^(\w+ +\w+\[\w+\]\[\w+\])/, `$1[${size}]`)
      .replace(
        /^vector *< *vector *< *(\w+) *> *> *(\w+ *\([^,]+, *)vector *< *\w+ *> *\(([^,;]+?)(, *\w+)?\) *\);$/,
        `vector<vector<vector<$1>>> $2vector<vector<$1>>($3, vector<$1>(${size}$4)));`,
      )
      .replace(/^set *< *pair *< *int, *int *> *>/, 'set<tuple<int, int, int>>'),
};
