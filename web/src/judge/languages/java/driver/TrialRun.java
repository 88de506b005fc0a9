import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Runs the trials in the file that the page hands out, and prints the Results of
 * judge/elsewhere/results.ts. The page writes the class RingwalkJob, with all that differs between
 * files.
 */
final class TrialRun {
  private static final String READY = "{\"kind\":\"ready\"}";
  private static final String RIGHT = "{\"kind\":\"right\"}";
  /** After a failure, gathering more answers ends at this much time or text. */
  private static final int EVIDENCE_MILLIS = 2000;
  private static final int EVIDENCE_CHARACTERS = 400000;
  /** What a right solution prints is shown for one grid, of at least this many cells. */
  private static final int PRINTING_CELLS = 16;

  private final PrintStream out = System.out;
  private final List<String> starts = new ArrayList<>();
  private final List<String> ends = new ArrayList<>();
  private final List<String> reruns = new ArrayList<>();
  /** Where the ending of the call that is running belongs, should it have to be given up. */
  private volatile List<String> awaited = starts;
  private final Caller caller = new Caller(this::giveUp);
  private Entry entry;
  private boolean isOutOfTime;

  void run() throws Exception {
    out.println(RingwalkJob.STARTED + ". Paste all of this output into the page.");
    out.flush();
    List<Trial> trials = Trial.unpack(RingwalkJob.TRIALS);
    String start = start();
    starts.add(Endings.withOutput(start, caller.output()));
    awaited = ends;
    int failed = start.equals(READY) ? tryAll(trials) : -1;
    awaited = reruns;
    boolean canStartAfresh = classFile(RingwalkJob.OWNER) != null;
    if (failed >= 0 && !isFatal(ends.get(failed)) && canStartAfresh) {
      reruns.add(lastAfresh(trials.subList(failed, failed + 1)));
      if (!sameAsFirst(failed)) reruns.add(lastAfresh(trials.subList(0, failed + 1)));
    }
    print();
  }

  /** Returns the index of the first trial that failed, or -1. */
  private int tryAll(List<Trial> trials) throws Exception {
    long deadline = Watchdog.cpuMillis() + RingwalkJob.TOTAL_MILLIS;
    int failed = -1;
    int characters = 0;
    boolean hasPrinted = false;
    for (Trial trial : trials) {
      boolean hasEnough =
          trial.cells > RingwalkJob.EVIDENCE_CELLS || characters > EVIDENCE_CHARACTERS;
      if (failed >= 0 && hasEnough) break;
      if (Watchdog.cpuMillis() > deadline) {
        isOutOfTime = failed < 0;
        break;
      }
      String end = call(trial);
      boolean isFirstFailure = failed < 0 && !end.equals(RIGHT);
      if (isFirstFailure) {
        failed = ends.size();
        deadline = Watchdog.cpuMillis() + EVIDENCE_MILLIS;
      }
      boolean isSample = !hasPrinted && trial.cells >= PRINTING_CELLS && !caller.output().isEmpty();
      hasPrinted |= isSample;
      ends.add(isFirstFailure || isSample ? Endings.withOutput(end, caller.output()) : end);
      characters += end.length();
      if (isFatal(end)) break;
    }
    return failed;
  }

  private boolean sameAsFirst(int failed) {
    return ends.get(failed).endsWith(reruns.get(0).substring(1));
  }

  private String lastAfresh(List<Trial> trials) throws Exception {
    String end = start();
    for (Trial trial : trials)
      if (entry != null && !isFatal(end)) end = call(trial);
    return end;
  }

  private String start() throws Exception {
    entry = null;
    Callable<String> load = () -> {
      entry = new Entry(new FreshLoader(TrialRun::classFile), RingwalkJob.OWNER, RingwalkJob.METHOD,
          RingwalkJob.ARITY, RingwalkJob.SYMBOLS);
      return READY;
    };
    return caller.run(load, RingwalkJob.START_MILLIS, Long.MAX_VALUE);
  }

  private String call(Trial trial) throws Exception {
    Callable<String> solve = () -> {
      Object answer = entry.call(trial.grid, trial.extra);
      return Endings.textOf(answer).hashCode() == trial.answerHash ? RIGHT : Endings.answer(answer);
    };
    return caller.run(solve, trial.cpuMillis, Long.MAX_VALUE);
  }

  private static boolean isFatal(String end) {
    return end.contains("\"kind\":\"slow\"") || end.endsWith("\"exhausted\":true}");
  }

  /** Null for a class that is not the solution's. */
  private static byte[] classFile(String name) {
    if (name.contains(".") || name.startsWith("Ringwalk")) return null;
    try (InputStream file =
             RingwalkJob.class.getClassLoader().getResourceAsStream(name + ".class")) {
      if (file == null) return null;
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      for (int next; (next = file.read()) >= 0;) bytes.write(next);
      return bytes.toByteArray();
    } catch (IOException error) {
      return null;
    }
  }

  private void giveUp(String end) {
    awaited.add(end);
    print();
  }

  private void print() {
    String json = "{\"label\":" + RingwalkJob.LABEL + ",\"start\":" + starts.get(0)
        + ",\"ends\":" + ends + ",\"reruns\":" + reruns + ",\"isOutOfTime\":" + isOutOfTime + "}";
    Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION, true);
    deflater.setInput(json.getBytes(StandardCharsets.UTF_8));
    deflater.finish();
    byte[] deflated = new byte[2 * json.length()];
    int length = deflater.deflate(deflated);
    CRC32 checksum = new CRC32();
    checksum.update(deflated, 0, length);
    ByteBuffer payload =
        ByteBuffer.allocate(4 + length).putInt((int) checksum.getValue()).put(deflated, 0, length);
    String text = Base64.getUrlEncoder().withoutPadding().encodeToString(payload.array());
    out.println(RingwalkJob.BEGIN + "\n" + text.replaceAll(".{1,72}", "$0\n") + RingwalkJob.END);
    out.flush();
  }
}
