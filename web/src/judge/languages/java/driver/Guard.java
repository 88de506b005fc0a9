/** What the solution's loops call at every turn, so that an endless one can be ended. */
final class Guard {
  static volatile boolean isLate;
  static long turnsLeft;
  /** Kept, because the solution may catch it and go on to some answer. */
  static Error stopped;

  public static boolean isOut() {
    return --turnsLeft < 0 || isLate;
  }

  public static Error stop() {
    if (stopped == null) stopped = new Error("Out of time");
    return stopped;
  }

  /** Takes the place of System.exit. */
  public static void exit(int status) {
    throw new Error("System.exit(" + status + ") ends the program. Return the answer instead");
  }
}
