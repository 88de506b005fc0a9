// Runs listings in their real languages. A suite is { source(language), name, grids }, and each
// runner gives, for each suite, what the function returned on each grid. A suite for a function that
// takes more than a grid of numbers also has its `signature`, and `extras`, one for each grid.

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PriorityQueue } from '@datastructures-js/priority-queue';
import { expect, onTestFinished } from 'vitest';
import { argumentsOf } from '../../../web/src/problems/input.ts';
import { toFlat } from '../support/grids.ts';
import { BRIEF_JVM_FLAGS, JAVA } from '../support/java.ts';
import { startPython } from '../support/pyodide.ts';
import { CachingWorkspace } from '../support/workspace.ts';

export function compileJavaScript(source, name, log = () => {}) {
  return new Function('PriorityQueue', 'log', `${source}; return ${name};`)(PriorityQueue, log);
}

const callsOf = ({ grids, extras = [], signature = { grid: {} } }) =>
  grids.map((rows, at) => argumentsOf({ grid: toFlat(rows), extra: extras[at] }, signature));

/** The arguments as C++ and Java pass them, from the variables that their drivers fill. */
const argumentText = ({ signature }) =>
  (signature?.grid.symbols ? 'symbols' : 'grid') +
  ({ number: ', extra[0]', cell: ', extra' }[signature?.extra?.type] ?? '');

function scratchWorkspace() {
  const workspace = new CachingWorkspace();
  onTestFinished(() => workspace.close());
  return workspace;
}

/** The program reads a suite's number, a grid and two more numbers, again and again, and prints a line of JSON. */
function askProgram(suites, program, args = []) {
  const input = suites
    .flatMap((suite, at) =>
      callsOf(suite).map(([rows, extra = 0]) => [
        at,
        rows.length,
        rows[0].length,
        rows.flat().map((cell) => cell.charCodeAt?.(0) ?? cell),
        [extra, 0].flat().slice(0, 2),
      ]),
    )
    .flat(3)
    .join(' ');
  const output = execFileSync(program, args, { input, encoding: 'utf8', maxBuffer: 2 ** 26 });
  const answers = output.trim().split('\n');
  return suites.map(({ grids }) => answers.splice(0, grids.length).map((line) => JSON.parse(line)));
}

export const RUNNERS = {
  javascript: (suites) =>
    suites.map((suite) => {
      const solve = compileJavaScript(suite.source('javascript'), suite.name);
      return callsOf(suite).map((call) => solve(...call));
    }),

  async python(suites) {
    const python = await startPython();
    return suites.map((suite) => {
      const { source, name } = suite;
      const calls = `import json
json.dumps([Solution().${name}(*call) for call in json.loads('${JSON.stringify(callsOf(suite))}')])`;
      return JSON.parse(python.runPython(source('python') + calls, { globals: python.toPy({}) }));
    });
  },

  async cpp(suites) {
    const workspace = scratchWorkspace();
    const includes = /^#include.*$/gm;
    const each = (write) => suites.map(write).join('\n');
    const program = `
      ${each(({ source }) => source('cpp').match(includes).join('\n'))}
      #include <cstdio>
      ${each(({ source }, at) => `namespace s${at} {${source('cpp').replace(includes, '')}}`)}
      int next() { int value = -1; return std::scanf("%d", &value) == 1 ? value : -1; }
      void print(int number) { std::printf("%d", number); }
      template <typename List> void print(const List& list) {
        std::printf("[");
        for (auto& item : list) { if (&item != &list[0]) std::printf(","); print(item); }
        std::printf("]");
      }
      int main() {
        for (int suite; (suite = next()) >= 0;) {
          std::vector<std::vector<int>> grid(next());
          const int cols = next();
          for (auto& row : grid) for (int col = 0; col < cols; col++) row.push_back(next());
          std::vector<int> extra{next(), next()};
          std::vector<std::vector<char>> symbols;
          for (auto& row : grid) symbols.emplace_back(row.begin(), row.end());
          ${each((suite, at) => `if (suite == ${at}) print(s${at}::Solution().${suite.name}(${argumentText(suite)}));`)}
          std::printf("\\n");
        }
      }`;
    const args = [
      '-std=c++17',
      '-Wall',
      '-Werror',
      workspace.write('all.cpp', program),
      '-o',
      'all',
    ];
    const built = await workspace.run(process.env.CXX ?? 'c++', args, { timeLimit: 180_000 });
    expect(built.succeeded, built.output).toBe(true);
    return askProgram(suites, join(workspace.folder, 'all'));
  },

  java(suites) {
    const { folder } = scratchWorkspace();
    const files = suites.map((suite, at) => {
      const { source, name } = suite;
      mkdirSync(join(folder, `s${at}`));
      const file = join(folder, `s${at}`, 'Call.java');
      const call = `public class Call {
        public static Object on(int[][] grid, char[][] symbols, int[] extra) {
          return new Solution().${name}(${argumentText(suite)});
        }
      }`;
      writeFileSync(file, `package s${at};\n${source('java')}${call}`);
      return file;
    });
    const main = `import java.io.*; import java.util.*;
      public class Main {
        static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        static int next() throws IOException { return in.nextToken() == in.TT_NUMBER ? (int) in.nval : -1; }
        public static void main(String[] args) throws IOException {
          StringBuilder out = new StringBuilder();
          for (int suite; (suite = next()) >= 0;) {
            int[][] grid = new int[next()][next()];
            for (int[] row : grid) for (int col = 0; col < row.length; col++) row[col] = next();
            int[] extra = {next(), next()};
            char[][] symbols = new char[grid.length][];
            Arrays.setAll(symbols, (row) -> new String(grid[row], 0, grid[row].length).toCharArray());
            Object answer = null;
            ${suites.map((_, at) => `if (suite == ${at}) answer = s${at}.Call.on(grid, symbols, extra);`).join('\n')}
            if (answer instanceof List<?> path) answer = path.toArray();
            out.append(answer instanceof Object[] rows ? Arrays.deepToString(rows) : answer).append('\\n');
          }
          System.out.print(out);
        }
      }`;
    writeFileSync(join(folder, 'Main.java'), main);
    const javac = process.env.JAVAC ?? 'javac';
    execFileSync(
      javac,
      [...BRIEF_JVM_FLAGS.map((flag) => `-J${flag}`), '-Werror', 'Main.java', ...files],
      {
        cwd: folder,
      },
    );
    return askProgram(suites, JAVA, [...BRIEF_JVM_FLAGS, '-cp', folder, 'Main']);
  },
};
