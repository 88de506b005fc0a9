// Runs listings in their real languages. A suite is { source(language), name, grids }, and each
// runner gives, for each suite, what the function returned on each grid.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PriorityQueue } from '@datastructures-js/priority-queue';
import { loadPyodide } from 'pyodide';
import { onTestFinished } from 'vitest';

export function compileJavaScript(source, name, log = () => {}) {
  return new Function('PriorityQueue', 'log', `${source}; return ${name};`)(PriorityQueue, log);
}

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ringwalk-listings-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The program reads a suite's number and a grid, again and again, and prints a line of JSON. */
function askProgram(suites, program, args = []) {
  const input = suites
    .flatMap(({ grids }, at) => grids.map((rows) => [at, rows.length, rows[0].length, rows]))
    .flat(3)
    .join(' ');
  const output = execFileSync(program, args, { input, encoding: 'utf8', maxBuffer: 2 ** 26 });
  const answers = output.trim().split('\n');
  return suites.map(({ grids }) => answers.splice(0, grids.length).map((line) => JSON.parse(line)));
}

export const RUNNERS = {
  javascript: (suites) =>
    suites.map(({ source, name, grids }) => {
      const solve = compileJavaScript(source('javascript'), name);
      return grids.map((rows) => solve(structuredClone(rows)));
    }),

  async python(suites) {
    const python = await loadPyodide();
    return suites.map(({ source, name, grids }) => {
      const calls = `import json
json.dumps([Solution().${name}(grid) for grid in json.loads('${JSON.stringify(grids)}')])`;
      return JSON.parse(python.runPython(source('python') + calls, { globals: python.toPy({}) }));
    });
  },

  cpp(suites) {
    const folder = scratchFolder();
    const includes = /^#include.*$/gm;
    const each = (write) => suites.map(write).join('\n');
    const program = `
      ${each(({ source }) => source('cpp').match(includes).join('\n'))}
      #include <cstdio>
      ${each(({ source }, at) => `namespace s${at} {${source('cpp').replace(includes, '')}}`)}
      int next() { int value = -1; return std::scanf("%d", &value) == 1 ? value : -1; }
      void print(int length) { std::printf("%d\\n", length); }
      void print(const std::vector<std::array<int, 2>>& path) {
        std::printf("[");
        for (auto& cell : path) std::printf("%s[%d,%d]", &cell == &path[0] ? "" : ",", cell[0], cell[1]);
        std::printf("]\\n");
      }
      int main() {
        for (int suite; (suite = next()) >= 0;) {
          std::vector<std::vector<int>> grid(next());
          const int cols = next();
          for (auto& row : grid) for (int col = 0; col < cols; col++) row.push_back(next());
          ${each(({ name }, at) => `if (suite == ${at}) print(s${at}::Solution().${name}(grid));`)}
        }
      }`;
    writeFileSync(join(folder, 'all.cpp'), program);
    execFileSync(process.env.CXX ?? 'c++', ['-std=c++17', '-Wall', '-Werror', 'all.cpp'], {
      cwd: folder,
    });
    return askProgram(suites, join(folder, 'a.out'));
  },

  java(suites) {
    const folder = scratchFolder();
    const files = suites.map(({ source, name }, at) => {
      mkdirSync(join(folder, `s${at}`));
      const file = join(folder, `s${at}`, 'Call.java');
      const call = `public class Call {
        public static Object on(int[][] grid) { return new Solution().${name}(grid); }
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
            Object answer = null;
            ${suites.map((_, at) => `if (suite == ${at}) answer = s${at}.Call.on(grid);`).join('\n')}
            out.append(answer instanceof List<?> path ? Arrays.deepToString(path.toArray()) : answer).append('\\n');
          }
          System.out.print(out);
        }
      }`;
    writeFileSync(join(folder, 'Main.java'), main);
    const javac = process.env.JAVAC ?? 'javac';
    execFileSync(javac, ['-J-XX:TieredStopAtLevel=1', '-Werror', 'Main.java', ...files], {
      cwd: folder,
    });
    return askProgram(suites, process.env.JAVA ?? 'java', ['-cp', folder, 'Main']);
  },
};
