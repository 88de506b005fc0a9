import { describe, expect, test } from 'vitest';
import { machineWith } from './support.ts';

const lastLine = ({ stdout }) => stdout.trimEnd().split('\n').at(-1);

describe('Emscripten', () => {
  const locate = `console.log((await (await import('./toolchain/emscripten.mjs')).locateEmscripten()).folder)`;
  const git = `mkdir -p "$5" && echo '#!/bin/sh' > "$5/emsdk" && chmod +x "$5/emsdk"`;

  test('comes from conda-forge where that has it', () => {
    const machine = machineWith({ micromamba: '', git, python3: '', emcc: 'echo emcc 3.1.6' });
    expect(lastLine(machine.run(locate))).toMatch(/emscripten-\w+\/bin$/);
    expect(machine.calls().join()).not.toContain('git clone');
  });

  test('comes from emsdk where conda has none, and conda is not asked again', () => {
    const machine = machineWith({ micromamba: 'exit 1', git, python3: '' });
    for (const result of [machine.run(locate), machine.run(locate)]) {
      expect(lastLine(result)).toMatch(/emsdk-\w+\/upstream\/emscripten$/);
    }
    expect(machine.calls().map((call) => call.split(' ')[0])).toEqual(['micromamba', 'git']);
  });

  test('says what to install when both fail', () => {
    const result = machineWith({ micromamba: 'exit 1', git: 'exit 1', python3: '' }).run(locate);
    expect(result.status).toBe(1);
    expect(result.stderr).toContain('Install Emscripten 4.0.9 or later');
  });
});

describe('the JDK', () => {
  const ensure = `const { ensureJdk } = await import('./toolchain/java.mjs');
    const [{ JAVA, JAVAC }] = await Promise.all([ensureJdk(), ensureJdk()]);
    console.log(JAVA, JAVAC)`;

  test('is the one on PATH, if that is recent enough', () => {
    const { run, bin } = machineWith({ javac: 'echo javac 17.0.15', micromamba: 'exit 1' });
    expect(lastLine(run(ensure))).toBe(`${bin}/java ${bin}/javac`);
  });

  test.each(['echo javac 11.0.2', 'exit 1'])(
    'is installed, once, when javac does "%s"',
    (javac) => {
      const machine = machineWith({ javac, micromamba: '' });
      expect(lastLine(machine.run(ensure))).toMatch(/jdk-\w+\/bin\/javac$/);
      expect(machine.calls().filter((call) => call.includes('openjdk='))).toHaveLength(1);
    },
  );

  test('is asked of apt where there is no conda, and a failure says what to install', () => {
    const machine = machineWith({ 'apt-get': '', env: '', sudo: '' });
    const { status, stderr } = machine.run(ensure);
    expect(machine.calls().join()).toContain('apt-get install --yes --quiet default-jdk-headless');
    expect([status, stderr]).toEqual([1, expect.stringContaining('Install JDK 17 or later')]);
  });
});
