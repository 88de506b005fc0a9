import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.Consumer;

/** Holds each call to a limit on CPU time, so that a busy machine makes no solution too slow. */
final class Watchdog extends Thread {
  private static final int PAUSE = 50;
  /** How many milliseconds a call has to stop, once it has been told to. */
  private static final int GRACE = 1000;

  private final Thread caller = Thread.currentThread();
  private final Consumer<String> onStuck;
  private boolean isCalling;
  private long limit;
  /** The clock is first read when a call is seen to last, since most end within one pause. */
  private long began;
  private long waited;

  /** onStuck gets the ending of a call that cannot be stopped. The JVM ends after it. */
  Watchdog(Consumer<String> onStuck) {
    this.onStuck = onStuck;
    setDaemon(true);
  }

  static long cpuMillis() {
    Object system = ManagementFactory.getOperatingSystemMXBean();
    return ((OperatingSystemMXBean) system).getProcessCpuTime() / 1000000;
  }

  synchronized void begin(long cpuMillis) {
    limit = cpuMillis;
    isCalling = true;
    began = -1;
    waited = 0;
    Guard.isLate = false;
  }

  synchronized void end() {
    isCalling = false;
    Thread.interrupted();
  }

  @Override
  public void run() {
    while (true) {
      try {
        sleep(PAUSE);
        look();
      } catch (InterruptedException | OutOfMemoryError error) {
        // The solution has filled the memory, and is about to fail by itself.
      }
    }
  }

  private synchronized void look() {
    if (!isCalling) return;
    if (began < 0) began = cpuMillis();
    State state = caller.getState();
    if (state == State.WAITING || state == State.TIMED_WAITING) waited += PAUSE;
    long spent = cpuMillis() - began + waited;
    if (spent <= limit) return;
    if (!Guard.isLate) {
      Guard.isLate = true;
      // One long pause for garbage collection must not use up the grace.
      began += spent - limit;
    } else if (spent > limit + GRACE) {
      onStuck.accept(Endings.slow(caller.getStackTrace()));
      Runtime.getRuntime().halt(0);
    }
    caller.interrupt();
  }
}
