// The file that the page hands out, run by the real java, and what people paste back.

import { spawnSync } from 'node:child_process';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { decodePayload, encodePayload } from '../../../../web/src/common/payload.ts';
import { matchMistakes } from '../../../../web/src/judge/check/match-mistakes.ts';
import { prepareExchange } from '../../../../web/src/judge/elsewhere/exchange.ts';
import { writer } from '../../../../web/src/judge/languages/java/elsewhere.ts';
import { java } from '../../../../web/src/judge/languages/java/language.ts';
import { Workspace } from '../../../../web/src/judge/native/workspace.ts';
import { PROBLEMS } from '../../../../web/src/problems/index.ts';
import { BRIEF_JVM_FLAGS, JAVA } from '../../support/java.ts';
import { edited, solutions } from '../../support/solutions.js';
import { engine, submissionOf, trialSetOf } from '../support.ts';

const workspace = new Workspace();
afterAll(() => workspace.close());

const all = [...solutions('correct', 'java/'), ...solutions('wrong', 'java/')];
const codeOf = (name) => all.find((one) => one.name === `${name}.java`).code;

async function exchangeFor(code, problem = '1091') {
  return prepareExchange({
    language: java,
    writer,
    trialSet: await trialSetOf(problem),
    submission: submissionOf(code, problem),
    matchMistakes: async (rules, results) => matchMistakes(engine, rules, results),
  });
}

function outputOf({ program: { fileName, source } }) {
  workspace.write(fileName, source);
  const args = [...BRIEF_JVM_FLAGS, fileName];
  const options = { cwd: workspace.folder, encoding: 'utf8' } as const;
  const { stdout, stderr } = spawnSync(JAVA, args, options);
  return stdout + stderr;
}

async function verdictOn(code, problem?) {
  const exchange = await exchangeFor(code, problem);
  const output = outputOf(exchange);
  expect(output.length).toBeLessThan(10_000);
  return exchange.judge(output);
}

const wrapped = (text, width) => text.replace(new RegExp(`.{${width}}`, 'g'), '$&\n');
const DAMAGE = {
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'a narrow terminal': (text) => wrapped(text, 13),
  'prompts and colours': (text) => `\x1b[32mann@pc\x1b[0m:~$ java x\n${text}\nexit code 0\n~$ `,
};

const NOISE = 'System.out.println("[ringwalk " + "results] é " + grid.length);';
const printing = edited(codeOf('counts-moves'), [['int n =', `${NOISE} int n =`]]);
const printingExchange = await exchangeFor(printing);

describe('the output of a wrong solution that prints', () => {
  const [code, exchange] = [printing, printingExchange];
  let output = '';
  beforeAll(() => {
    output = outputOf(exchange);
  });
  const refusalOf = async (text, other = exchange) => (await other.judge(text)).refusal;

  test('gives the first failing grid, the mistake, and what was printed there', async () => {
    const { failure, cause } = await exchange.judge(output);
    expect(cause.mistakes).toEqual(['counts-moves']);
    expect(failure.outcome.answer).toBe(failure.expected - 1);
    expect(failure.outcome.output.trim()).toBe(`[ringwalk results] é ${failure.grid.rows}`);
    expect(output.length).toBeLessThan(3000);
  });

  test('reads the same however it was copied', async () => {
    const { failure } = await exchange.judge(output);
    const more = {
      'one line': (text) => text.replaceAll('\n', ' '),
      'a quotation': (text) => text.replace(/^/gm, '> '),
      'an earlier run that was stopped': (text) => text.slice(0, 150) + text,
    };
    for (const [name, damage] of Object.entries({ ...DAMAGE, ...more })) {
      expect((await exchange.judge(damage(output))).failure, name).toEqual(failure);
    }
  });

  test('is refused wherever it is cut off', async () => {
    const lines = output.trimEnd().split('\n');
    for (let length = lines[0].length; length < output.trimEnd().length; length += 7) {
      expect(await refusalOf(output.slice(0, length))).toMatch(/is cut off/);
    }
    expect(await refusalOf(lines.slice(3).join('\n'))).toMatch(/is cut off: its start/);
    expect(await refusalOf(lines.toSpliced(3, 1).join('\n'))).toMatch(/cut out or changed/);
  });

  test('would be too slow if the time for all the grids had run out before a failure', async () => {
    const [, before, block, after] = /(.*\]\s)([^[]*)(\[.*)/s.exec(output);
    const bytes = await decodePayload(block.replace(/\s/g, ''), 1e6);
    const ends = Array(5).fill({ kind: 'right' });
    const results = { ...JSON.parse(Buffer.from(bytes).toString()), ends, isOutOfTime: true };
    const late = await encodePayload(Buffer.from(JSON.stringify(results)), 1e6);
    expect(await exchange.judge(before + late + after)).toMatchObject({ kind: 'slow', tried: 5 });
  });

  test('is refused for other code or another problem', async () => {
    expect(await refusalOf(output, await exchangeFor(codeOf('counts-moves')))).toMatch(
      /from other code/,
    );
    expect(await refusalOf(output, await exchangeFor(code, 'four'))).toMatch(
      /is for LeetCode 1091/,
    );
    expect(await refusalOf(output, await exchangeFor(`${code}\n\n`))).toBeUndefined();
  });

  test('is told apart from other things that people paste', async () => {
    expect(await refusalOf(exchange.program.source)).toMatch(/the file itself/);
    expect(await refusalOf('bash: java: command not found')).toMatch(/no JDK/);
    expect(await refusalOf('4')).toMatch(/no results/);
  });
});

test('a compiler error is told at its own line, if it is about this code', async () => {
  const code = edited(codeOf('by-levels'), [['steps++', 'step++']]);
  const exchange = await exchangeFor(code);
  const output = outputOf(exchange);
  const fault = { line: 43, message: 'cannot find symbol: variable step' };
  expect((await exchange.judge(output)).loaded.fault).toEqual(fault);
  for (const [name, damage] of Object.entries(DAMAGE)) {
    expect((await exchange.judge(damage(output))).loaded.fault, name).toEqual(fault);
  }
  const online = output.replace(exchange.program.fileName, '/tmp/x/Main.java');
  expect((await exchange.judge(online)).loaded.fault).toEqual(fault);
  const mended = await exchangeFor(codeOf('by-levels'));
  expect((await mended.judge(online)).refusal).toMatch(/about other code/);
  expect((await exchange.judge(output.split('\n')[0])).refusal).toMatch(/cut off/);
});

test('a missing brace is told without a file', async () => {
  const { loaded } = await exchangeFor(codeOf('plain').trimEnd().slice(0, -1));
  expect(loaded.fault).toEqual({ line: 23, message: 'The code ends with a } still missing.' });
});

test('state that is kept is found, in a class Main and beside a List of its own', async () => {
  const own = `${codeOf('static-set').replaceAll(/\bList\b/g, 'java.util.List')}class List {}`;
  expect((await verdictOn(own)).cause.kind).toBe('state');
});

test('an exception is told at its own line, with LeetCode’s Pair', async () => {
  const { outcome } = (await verdictOn(codeOf('null-distance'))).failure;
  expect(outcome.fault).toEqual({ line: 25, message: expect.stringMatching(/^NullPointer/) });
});

test('a right table passes every trial, the largest too', async () => {
  const sweeps = `public int[][] updateMatrix(int[][] mat) {
    int rows = mat.length, cols = mat[0].length;
    for (int[] row : mat) for (int c = 0; c < cols; c++) row[c] *= rows + cols;
    for (int step : new int[] {1, -1})
      for (int i = step > 0 ? 0 : rows * cols - 1; i >= 0 && i < rows * cols; i += step) {
        int r = i / cols, c = i % cols;
        if (r - step >= 0 && r - step < rows) mat[r][c] = Math.min(mat[r][c], mat[r - step][c] + 1);
        if (c - step >= 0 && c - step < cols) mat[r][c] = Math.min(mat[r][c], mat[r][c - step] + 1);
      }
    return mat;
  }`;
  const { trials } = await trialSetOf('542');
  expect(await verdictOn(sweeps, '542')).toMatchObject({ kind: 'passed', tried: trials.length });
});

test.each(PROBLEMS)(
  'the file for $id has every trial, and fits an online runner',
  async (problem) => {
    const code = `${java.starter(problem.signature)}// ${'x'.repeat(3000)}`;
    const { program, leftOut } = await exchangeFor(code, problem.id);
    expect(program.source.length).toBeLessThan(64_000);
    expect(leftOut).toBe(0);
  },
);

test('beside very long code large grids are left out, and the verdict counts them', async () => {
  const exchange = await exchangeFor(`${codeOf('plain')}// ${'x'.repeat(40_000)}`);
  expect(exchange.leftOut).toBeGreaterThan(0);
  const verdict = await exchange.judge(outputOf(exchange));
  expect(verdict).toMatchObject({
    kind: 'passed',
    tried: exchange.trials,
    notRun: exchange.leftOut,
  });
});
