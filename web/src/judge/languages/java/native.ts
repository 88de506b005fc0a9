import { join } from 'node:path';
import type { Child } from '../../native/child.ts';
import { findTool, MissingTool } from '../../native/tools.ts';
import type { CreateNativeRuntime, Workspace } from '../../native/workspace.ts';
import compilerSource from './driver/Compiler.java?raw';
import serverSource from './driver/Server.java?raw';
import { CALLING_SOURCES, driverClass, GUARD_SOURCE, onLargeStack } from './driver.ts';
import { JavaRuntime, request } from './runtime.ts';

const ADVICE =
  'Java needs a JDK, version 11 or later, with its compiler: install one (on Debian, default-jdk) and put java on the PATH.';
const START_LIMIT = 60_000;
const HEAP_MB = 512;
/** A JVM lives for seconds, so the quick JIT compiler and the plainest collector cost least. */
const FLAGS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData', '-Xms96m'];

export const createRuntime: CreateNativeRuntime = async (workspace) => {
  const { JAVA, JAVA_HOME } = process.env;
  const program = findTool([JAVA, JAVA_HOME && join(JAVA_HOME, 'bin', 'java'), 'java'], ADVICE);
  const start = () => startJvm(workspace, program);
  return new JavaRuntime(await start(), start);
};

/** The driver is run as a source file. That needs no javac program, and warms the compiler up. */
async function startJvm(workspace: Workspace, program: string): Promise<Child> {
  const main = `public static void main(String[] args) { ${onLargeStack('new Server().serve();')} }`;
  const driver = driverClass([...CALLING_SOURCES, compilerSource, serverSource], main);
  const file = workspace.write('ringwalk/Ringwalk.java', inPackage(driver));
  const flags = [...FLAGS, `-Xmx${HEAP_MB}m`, `-Djava.io.tmpdir=${workspace.folder}`];
  const jvm = workspace.start(program, [...flags, file], {
    usesStandardStreams: true,
    memoryMb: 3 * HEAP_MB,
    env: { CLASSPATH: undefined },
  });
  const guard = inPackage(driverClass([GUARD_SOURCE]));
  const reply = await request(jvm, ['open', guard], START_LIMIT);
  if (typeof reply === 'string') return jvm;
  const said = jvm.takeOutput().trim().split('\n')[0];
  throw new MissingTool(said ? `${ADVICE} ${program} said: ${said}` : ADVICE);
}

function inPackage(driver: string): string {
  return `package ringwalk;\npublic ${driver}`;
}
