import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** Runs the solution's code within limits, with no input, and keeps the start of what it prints. */
final class Caller {
  /** Enough for a recursion through every cell of the largest grid. */
  static final long STACK_BYTES = 64 << 20;
  /** One more than the judge shows, so that it can tell that there was more. */
  private static final int OUTPUT_CHARACTERS = 4001;

  private final Watchdog watchdog;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final OutputStream sink = new OutputStream() {
    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
      if (printed.size() < 3 * OUTPUT_CHARACTERS) printed.write(bytes, from, length);
    }
  };
  /** It is let go to report a solution whose static fields have filled the memory. */
  private byte[] reserve;

  /** Calls must be made on the thread that makes this. */
  Caller(Consumer<String> onStuck) {
    watchdog = new Watchdog(onStuck);
    watchdog.start();
    System.setIn(new ByteArrayInputStream(new byte[0]));
  }

  /** Returns what work returns, or else the ending of its failure. */
  String run(Callable<String> work, long cpuMillis, long turns) throws Exception {
    if (reserve == null) reserve = new byte[4 << 20];
    printed.reset();
    // An earlier call may have closed or replaced it.
    System.setOut(new PrintStream(sink, false, "UTF-8"));
    System.setErr(System.out);
    Guard.turnsLeft = turns;
    Guard.stopped = null;
    String ending = null;
    Throwable failure = null;
    watchdog.begin(cpuMillis);
    try {
      ending = work.call();
    } catch (Throwable error) {
      failure = error;
      while (failure instanceof InvocationTargetException
          || failure instanceof ExceptionInInitializerError) {
        failure = failure.getCause();
      }
      if (failure instanceof OutOfMemoryError) reserve = null;
    }
    watchdog.end();
    if (Guard.stopped != null) return Endings.slow(Guard.stopped.getStackTrace());
    if (Guard.isLate && reserve != null) {
      return Endings.slow((failure == null ? new Error() : failure).getStackTrace());
    }
    return failure == null ? ending : Endings.error(failure);
  }

  /** What the last call printed. */
  String output() throws Exception {
    String text = printed.toString("UTF-8");
    return text.substring(0, Math.min(text.length(), OUTPUT_CHARACTERS));
  }
}
