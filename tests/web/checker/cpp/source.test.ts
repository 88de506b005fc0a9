// What is read from C++ without a compiler.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorIn } from '../../../../web/src/judge/languages/cpp/compile-errors.ts';
import { forWasm } from '../../../../web/src/judge/languages/cpp/source/for-wasm.ts';
import { withMarkers } from '../../../../web/src/judge/languages/cpp/source/markers.ts';
import { prepare } from '../../../../web/src/judge/languages/cpp/source/prepare.ts';
import { solutions } from '../../support/solutions.js';

test('functions are listed with their owners and parameters, and nothing else is', () => {
  const { definitions } = prepare(`struct Cell { explicit Cell(int r) : r{r} {} ~Cell() {}
    bool operator<(const Cell& other) const { return r < other.r; } int r; };
    auto fast = [](int n) { return n; };
    namespace mine { class Solution final : public Base<int(int)> {
      int moves[2] = {0, 1};
    public:
      function<int(int)> maker(void) { return {}; }
      void visit(map<int, int>& seen, int steps[], int depth = max(1, 2)) { maker(); }
    }; }
    template <class T> T twice(T value) { return value * 2; }
    int main() { return twice(1); }`);
  expect(definitions).toMatchObject([
    { name: 'maker', owner: 'mine::Solution', line: 7, parameters: [], returnsValue: true },
    {
      name: 'visit',
      parameters: ['seen', 'steps', 'depth'],
      required: 2,
      returnsValue: false,
      mentions: ['maker'],
    },
    { name: 'twice', owner: undefined, access: 'twice', line: 10 },
  ]);
});

test('a slow header is included only if it is used', () => {
  const code = '#include <regex>\n#include <unistd.h>\nint f(int span) { return mt19937()(); }';
  expect(prepare(code).headers).toEqual(['unistd.h', 'random']);
});

test('code that is cut anywhere is prepared without throwing, and no line moves', () => {
  const codes = solutions('correct', 'cpp/').map(({ code }) => code);
  const place = fc.nat(1200);
  const property = fc.property(fc.constantFrom(...codes), place, place, (code, from, to) => {
    const cut = code.slice(0, from) + code.slice(to);
    const text = forWasm(withMarkers(prepare(cut).text));
    expect(text.split('\n').length).toBe(cut.split('\n').length);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  [
    "program.cpp:(.text+0x2a): undefined reference to `helper(std::vector<int, std::allocator<int> >&)'",
  ],
  [
    'wasm-ld: error: program.o: undefined symbol: helper(std::__2::vector<int, std::__2::allocator<int>>&)',
  ],
  ['  "helper(std::__1::vector<int, std::__1::allocator<int>>&)", referenced from:'],
])('a linker’s message names the function: %s', (messages) => {
  expect(errorIn(messages).message).toBe(
    'Link error: helper(vector<int>&) is declared, but never defined.',
  );
});

test('what the library lacks may be too new for the compiler', () => {
  const { message } = errorIn("solution-0:3:1: error: 'contains' is not a member of 'std::ranges'");
  expect(message).toMatch(/of 'ranges'\. If it is new .* later compiler\.$/);
});
