import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URLDecoder;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;

/** Serves runtime.ts. A request is a line of URL-encoded words, and its reply a line of JSON. */
final class Server {
  private final BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
  private final PrintStream replies = System.out;
  /** What is left of the request that is being handled. */
  private Queue<String> words;
  private Caller caller;
  private Compiler compiler;
  private Entry entry;

  void serve() throws Exception {
    caller = new Caller(ending -> reply("{\"isStuck\":true," + ending.substring(1)));
    for (String line; (line = requests.readLine()) != null;) {
      words = new ArrayDeque<>();
      for (String word : line.split(" ")) words.add(URLDecoder.decode(word, "UTF-8"));
      reply(handle(words.remove()));
    }
  }

  private String handle(String command) throws Exception {
    switch (command) {
      case "open":
        compiler = new Compiler(words.remove());
        return "{}";
      case "compile":
        return Arrays.toString(compiler.compile(List.copyOf(words)));
      case "start":
        return Endings.withOutput(start(), caller.output());
      default:
        return Endings.withOutput(call(), caller.output());
    }
  }

  private String start() throws Exception {
    long cpuMillis = nextNumber();
    String className = words.remove();
    String method = words.remove();
    int arity = (int) nextNumber();
    String symbols = words.remove();
    // The last one may hold all the memory.
    entry = null;
    Callable<String> load = () -> {
      entry = new Entry(new FreshLoader(compiler.classes::get), className, method, arity, symbols);
      return "{\"kind\":\"ready\"}";
    };
    return caller.run(load, cpuMillis, Long.MAX_VALUE);
  }

  private String call() throws Exception {
    long cpuMillis = nextNumber();
    long turns = nextNumber();
    int cols = (int) nextNumber();
    String cells = words.remove();
    int[][] grid = new int[cells.length() / cols][cols];
    for (int i = 0; i < cells.length(); i++) grid[i / cols][i % cols] = cells.charAt(i) - '0';
    int[] extra = words.stream().mapToInt(Integer::parseInt).toArray();
    return caller.run(() -> Endings.answer(entry.call(grid, extra)), cpuMillis, turns);
  }

  private long nextNumber() {
    return Long.parseLong(words.remove());
  }

  private void reply(String json) {
    replies.println("\u001e" + json);
    replies.flush();
  }
}
