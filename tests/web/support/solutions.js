import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';

const folder = new URL('../../fixtures/solutions/', import.meta.url);
/** @param {string} path */
const read = (path) => readFileSync(new URL(path, folder), 'utf8').replaceAll('\r\n', '\n');

/**
 * The solutions in tests/fixtures/solutions, with what the checker must say of each.
 * @param {'correct' | 'wrong'} kind
 * @param {string} [subfolder] That of a compiled language, with its slash.
 */
export function solutions(kind, subfolder = '') {
  const whole = readdirSync(new URL(subfolder + kind, folder)).map((name) => {
    const code = read(`${subfolder}${kind}/${name}`);
    return described(name, code, code.slice(code.indexOf(' ') + 1, code.indexOf('\n')));
  });
  return kind === 'correct' ? whole : [...whole, ...slips(subfolder)];
}

/** @param {string} subfolder */
function slips(subfolder) {
  /** @type {Record<string, { expected: string, base: string, edits: [string, string][] }>} */
  const all = JSON.parse(read(`${subfolder}slips.json`));
  return Object.entries(all).map(([name, { expected, base, edits }]) => {
    const code = edited(read(`${subfolder}correct/${base}`).replace('Passed', expected), edits);
    return described(name, code, expected);
  });
}

/**
 * @param {string} name
 * @param {string} code
 * @param {string} expected
 */
function described(name, code, expected) {
  const [finding, problem = '1091'] = expected.split(' | ');
  const [verdict, causes] = finding.split(': ');
  const language =
    { '.py': 'python', '.js': 'javascript' }[extname(name)] ?? extname(name).slice(1);
  return { name, code, language, problem, verdict, causes: causes?.split(' ') ?? [] };
}

/**
 * @param {string} base
 * @param {[string, string][]} edits
 */
export function edited(base, edits) {
  return edits.reduce((code, [before, after]) => {
    if (!code.includes(before)) throw new Error(`A solution has no “${before}” to replace.`);
    return code.replaceAll(before, () => after);
  }, base);
}

/** The solutions in tests/fixtures/solutions/explained. Each wrong one has the finding that it must get. */
export function explainedSolutions() {
  const correct = readdirSync(new URL('explained/correct', folder)).map((name) =>
    described(name, read(`explained/correct/${name}`), 'Passed'),
  );
  /** @type {Record<string, { base?: string, edits: [string, string][] }>} */
  const index = JSON.parse(read('explained/wrong.json'));
  const wrong = Object.entries(index).map(([name, { base, edits, ...facts }]) => {
    const code = base
      ? edited(read(`explained/correct/${base}`), edits)
      : read(`explained/wrong/${name}`);
    return { ...described(name, code, ''), ...facts };
  });
  return { correct, wrong };
}

/** The solutions in tests/fixtures/solutions/problems, which has a folder for each problem. */
export function problemSolutions() {
  /** @param {string} path */
  const at = (path) => described(path, read(`problems/${path}`), `Passed | ${path.split('/')[0]}`);
  const paths = readdirSync(new URL('problems', folder), { recursive: true, encoding: 'utf8' });
  /** @type {Record<string, { base: string, edits: [string, string][] }>} */
  const index = JSON.parse(read('problems/wrong.json'));
  return {
    correct: paths.filter((path) => path.includes('/')).map(at),
    wrong: Object.entries(index).map(([name, { base, edits, ...facts }]) => {
      const solution = at(base);
      return { ...solution, name, code: edited(solution.code, edits), ...facts };
    }),
  };
}
