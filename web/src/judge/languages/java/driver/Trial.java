import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** One input and the hash of its right answer, as judge/elsewhere/packing.ts writes them. */
final class Trial {
  private static final int CHECKSUM_BYTES = 4;

  final int[][] grid;
  final int cells;
  final int cpuMillis;
  final int answerHash;
  final int[] extra;

  static List<Trial> unpack(String text) throws IOException {
    InputStream deflated = new ByteArrayInputStream(Base64.getUrlDecoder().decode(text));
    deflated.skip(CHECKSUM_BYTES);
    PushbackInputStream bytes =
        new PushbackInputStream(new InflaterInputStream(deflated, new Inflater(true)));
    List<Trial> trials = new ArrayList<>();
    for (int first; (first = bytes.read()) >= 0; trials.add(new Trial(bytes))) bytes.unread(first);
    return trials;
  }

  private Trial(InputStream bytes) throws IOException {
    grid = new int[number(bytes)][number(bytes)];
    int cols = grid[0].length;
    cells = grid.length * cols;
    cpuMillis = number(bytes);
    answerHash = number(bytes);
    extra = new int[number(bytes)];
    for (int i = 0; i < extra.length; i++) extra[i] = number(bytes);
    int bits = number(bytes);
    for (int i = 0, left = 0; i < cells; i++, left >>= bits) {
      if (i * bits % 8 == 0) left = bytes.read();
      grid[i / cols][i % cols] = left % (1 << bits);
    }
  }

  private static int number(InputStream bytes) throws IOException {
    int first = bytes.read();
    return first < 128 ? first : first - 128 | number(bytes) << 7;
  }
}
