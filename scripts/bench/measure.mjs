const ROUNDS = 9;
const LEAST_ROUNDS = 3;
const BUDGET_MS = 6000;
/** A sample repeats a short call for this long, so that it pays for its own garbage. */
const SAMPLE_MS = 15;

/**
 * @typedef {() => unknown} Call
 * @typedef {Call | { before: Call, call: Call }} Contender `before` is untimed, and runs before
 *   every call.
 */

/**
 * The milliseconds that one call of each contender takes. They take turns, and each keeps its best
 * sample, so that neither warming up nor a busy moment counts against either.
 * @param {...Contender} contenders
 */
export function bestTimes(...contenders) {
  const best = contenders.map(() => Number.POSITIVE_INFINITY);
  const deadline = performance.now() + BUDGET_MS;
  for (let round = 0; round < ROUNDS; round++) {
    if (round >= LEAST_ROUNDS && performance.now() > deadline) break;
    contenders.forEach((contender, i) => {
      best[i] = Math.min(best[i], sample(contender));
    });
  }
  return best;
}

/** @param {Contender} contender */
function sample(contender) {
  if (typeof contender !== 'function') {
    contender.before();
    return timed(contender.call).ms;
  }
  const start = performance.now();
  // The batches grow, so that reading the clock adds nothing to a short call.
  for (let calls = 0, batch = 1; ; batch = Math.ceil(calls / 2)) {
    for (let i = 0; i < batch; i++) contender();
    calls += batch;
    const elapsed = performance.now() - start;
    if (elapsed >= SAMPLE_MS) return elapsed / calls;
  }
}

/**
 * @template T
 * @param {() => T} call
 */
export function timed(call) {
  const start = performance.now();
  const value = call();
  return { value, ms: performance.now() - start };
}

/** @param {number[]} values */
export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** @param {number} value */
export function numberText(value) {
  return value.toLocaleString('en-US', { maximumSignificantDigits: value < 1 ? 2 : 3 });
}

/** @param {number} ms */
export function timeText(ms) {
  if (ms >= 1000) return `${numberText(ms / 1000)} s`;
  return ms >= 1 ? `${numberText(ms)} ms` : `${numberText(ms * 1000)} µs`;
}

/** @param {number} bytes */
export function bytesText(bytes) {
  return bytes >= 1e6 ? `${numberText(bytes / 1e6)} MB` : `${numberText(bytes / 1e3)} kB`;
}

/** @param {number} ratio */
export function ratioText(ratio) {
  return `${numberText(ratio)}×`;
}
