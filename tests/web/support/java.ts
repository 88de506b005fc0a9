/** For a JVM that lives for a second or two, which would spend half its work optimising itself. */
export const BRIEF_JVM_FLAGS = [
  '-XX:TieredStopAtLevel=1',
  '-XX:CompileThresholdScaling=8',
  '-XX:+UseSerialGC',
];
