import { execFileSync } from 'node:child_process';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildDir } from '../../../scripts/lib/paths.mjs';
import { digest, unlessStamped } from '../../../scripts/lib/stamp.mjs';

export const JAVA = process.env.JAVA ?? 'java';

/** Compiling and running this loads most of the classes that any program does. */
const SAMPLE = `import java.util.*;
class Sample {
  public static void main(String[] args) {
    Queue<int[]> queue = new ArrayDeque<>(List.of(new int[] {0}));
    for (int[] cell : queue) Arrays.setAll(cell, (at) -> ("cell " + at).length());
  }
}`;

/** An archive of the compiler's classes, which a JVM maps in place of loading and verifying them. */
async function classArchive() {
  const folder = join(buildDir, 'java-classes');
  const java = (...args) => execFileSync(JAVA, args, { cwd: folder, stdio: 'pipe' });
  mkdirSync(folder, { recursive: true });
  const archive = join(folder, 'javac.jsa');
  await unlessStamped(`${archive}.stamp`, digest(JAVA, java('--version'), SAMPLE), async () => {
    // Vitest and Playwright may both be here at once.
    const own = join(folder, `${process.pid}`);
    writeFileSync(`${own}.java`, SAMPLE);
    java(`-XX:DumpLoadedClassList=${own}.txt`, `${own}.java`);
    java('-Xshare:dump', `-XX:SharedClassListFile=${own}.txt`, `-XX:SharedArchiveFile=${own}.jsa`);
    renameSync(`${own}.jsa`, archive);
  });
  return archive;
}

/** For a JVM that lives for a second or two, which would spend most of that on getting ready. */
export const BRIEF_JVM_FLAGS = [
  '-XX:TieredStopAtLevel=1',
  '-XX:CompileThresholdScaling=8',
  '-XX:+UseSerialGC',
  `-XX:SharedArchiveFile=${await classArchive()}`,
];
