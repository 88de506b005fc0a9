import { expect, test } from 'vitest';
import { machineWith } from './support.ts';

/** Runs a stage for each shell script, two at a time. */
function runStages(scripts) {
  const machine = machineWith(scripts);
  const home = JSON.stringify(machine.home);
  return machine.run(`
    const { run } = await import('./lib/process.mjs');
    const { runStages } = await import('./lib/stages.mjs');
    const names = ${JSON.stringify(Object.keys(scripts))};
    const stages = names.map((name) => [name, () => run(name, [], { cwd: ${home} })]);
    await runStages(stages, { limit: 2, logFolder: ${home} });`);
}

test('stages run at the same time, and the output of each stays in one piece', () => {
  // Each waits for the other, so neither could pass if they ran in turn.
  const meet = (own, other) =>
    `echo ${own} 1; touch ${own}
    for try in $(seq 600); do [ -e ${other} ] || sleep 0.1; done
    [ -e ${other} ] && echo ${own} 2 >&2`;
  const { status, stdout } = runStages({ a: meet('a', 'b'), b: meet('b', 'a') });
  expect(status).toBe(0);
  expect(stdout).toContain('Output of a ────\na 1\na 2\n');
  expect(stdout).toContain('Output of b ────\nb 1\nb 2\n');
});

test('a failure names its stage, comes last and stops no other stage', () => {
  const { status, stdout, stderr } = runStages({
    bad: 'echo the reason; exit 3',
    second: 'echo fine',
    third: 'echo fine',
  });
  expect(status).toBe(1);
  expect(stdout.match(/Output of \w+/g)).toHaveLength(3);
  expect(stdout).toMatch(/the reason\n.*End of bad.*\s+All stages took/);
  expect(stdout).toMatch(/✗ bad \(\d+ s\): bad failed \(3\)/);
  expect(stdout).toMatch(/✓ third/);
  expect(stderr).toBe('✗ Failed: bad. Rerun with: npm test -- bad\n');
});
