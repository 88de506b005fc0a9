import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;

/** Writes how a call ended as JSON, in the form of CallEnd in judge/run/results.ts. */
final class Endings {
  private static final int ANSWER_LIMIT = 80;

  static String answer(Object value) {
    String text = textOf(value);
    if (text.matches("-?\\d+(\\.\\d+)?")) return "{\"kind\":\"answer\",\"answer\":" + text + "}";
    String shown = quoted(text.substring(0, Math.min(text.length(), ANSWER_LIMIT)));
    String rows = value == null ? ",\"rows\":[]" : isRows(value) ? ",\"rows\":" + text : "";
    return "{\"kind\":\"answer\",\"answer\":" + shown + rows + "}";
  }

  static String error(Throwable error) {
    boolean isExhausted = error instanceof VirtualMachineError;
    String name = error.getClass() == Error.class ? "" : error.getClass().getSimpleName();
    String detail = error.getMessage();
    if (error instanceof StackOverflowError) detail = "the recursion goes too deep";
    if (error instanceof OutOfMemoryError)
      detail = "the memory is full. Does a queue grow without end?";
    String message = detail == null ? name : name.isEmpty() ? detail : name + ": " + detail;
    String fault = "{\"message\":" + quoted(message) + lineIn(error.getStackTrace()) + "}";
    return "{\"kind\":\"error\",\"fault\":" + fault + ",\"exhausted\":" + isExhausted + "}";
  }

  static String slow(StackTraceElement[] trace) {
    return "{\"kind\":\"slow\"" + lineIn(trace) + "}";
  }

  static String withOutput(String ending, String output) {
    return "{\"output\":" + quoted(output) + "," + ending.substring(1);
  }

  static String quoted(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      if (c >= ' ' && c <= '~' && c != '"' && c != '\\')
        json.append(c);
      else
        json.append("\\u").append(Integer.toHexString(0x10000 + c).substring(1));
    }
    return json.append('"').toString();
  }

  /** Numbers, and arrays and lists of them, come out as JSON.stringify writes them. */
  static String textOf(Object value) {
    if (value instanceof Number) return numberText((Number) value);
    if (value instanceof String || value instanceof Character) return "\"" + value + "\"";
    List<Object> items = itemsOf(value);
    if (items == null) return String.valueOf(value);
    items.replaceAll(Endings::textOf);
    return items.toString().replace(", ", ",");
  }

  private static String numberText(Number number) {
    return number.doubleValue() == number.longValue() ? "" + number.longValue() : "" + number;
  }

  private static boolean isRows(Object value) {
    List<Object> rows = itemsOf(value);
    if (rows == null) return false;
    for (Object row : rows) {
      List<Object> cells = itemsOf(row);
      if (cells == null) return false;
      for (Object cell : cells)
        if (!(cell instanceof Integer || cell instanceof Long)) return false;
    }
    return true;
  }

  private static List<Object> itemsOf(Object value) {
    List<Object> items = new ArrayList<>();
    if (value instanceof Iterable)
      ((Iterable<?>) value).forEach(items::add);
    else if (value == null || !value.getClass().isArray())
      return null;
    else
      for (int i = 0; i < Array.getLength(value); i++) items.add(Array.get(value, i));
    return items;
  }

  /** The innermost line that is neither the JDK's nor the driver's. */
  private static String lineIn(StackTraceElement[] trace) {
    for (StackTraceElement frame : trace) {
      boolean isOurs = frame.getClassName().matches("(javax?|jdk|sun|ringwalk)\\..*|Ringwalk.*");
      if (!isOurs && frame.getLineNumber() > 0) return ",\"line\":" + frame.getLineNumber();
    }
    return "";
  }
}
