import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles versions of a solution in memory, many at a time. Each has a package of its own. */
final class Compiler {
  /** With -g, a NullPointerException names the variable. Inline concatenation loads faster. */
  private static final List<String> OPTIONS =
      List.of("-g", "-proc:none", "-nowarn", "-Xmaxerrs", "100000", "-XDstringConcat=inline");

  final Map<String, byte[]> classes = new HashMap<>();
  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final JavaFileManager files;
  private final JavaFileObject guard;

  /** javac cannot see the classes that are running, so it is given the source of Guard. */
  Compiler(String guardSource) throws IOException {
    guard = source("Ringwalk", guardSource);
    StandardJavaFileManager disk = javac.getStandardFileManager(null, null, null);
    disk.setLocation(StandardLocation.CLASS_PATH, List.of());
    files = new ForwardingJavaFileManager<JavaFileManager>(disk) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return classFile(name);
      }
    };
  }

  /** Returns the first error of each text as JSON, or null for one that compiled. */
  String[] compile(List<String> texts) {
    String[] errors = new String[texts.size()];
    Map<JavaFileObject, Integer> left = new HashMap<>();
    for (int i = 0; i < errors.length; i++) left.put(source("Solution" + i, texts.get(i)), i);
    // One error keeps javac from writing any class, so it runs again without the texts that failed.
    while (!left.isEmpty()) {
      List<JavaFileObject> units = new ArrayList<>(left.keySet());
      units.add(guard);
      DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
      if (javac.getTask(Writer.nullWriter(), files, found, OPTIONS, null, units).call()) break;
      int before = left.size();
      for (Diagnostic<? extends JavaFileObject> one : found.getDiagnostics()) {
        Integer index =
            one.getKind() == Diagnostic.Kind.ERROR ? left.remove(one.getSource()) : null;
        if (index == null) continue;
        String message = Endings.quoted(one.getMessage(Locale.ROOT));
        errors[index] = "{\"message\":" + message + ",\"line\":" + one.getLineNumber() + "}";
      }
      if (left.size() < before) continue;
      // javac itself has failed, and does not say on which text.
      for (int index : left.values()) {
        errors[index] =
            before == 1 ? "{\"message\":\"javac crashed\"}" : compile(List.of(texts.get(index)))[0];
      }
      break;
    }
    return errors;
  }

  private static JavaFileObject source(String name, String text) {
    return new SimpleJavaFileObject(
        URI.create("memory:///" + name + ".java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }

  private JavaFileObject classFile(String name) {
    return new SimpleJavaFileObject(
        URI.create("memory:///Solution.class"), JavaFileObject.Kind.CLASS) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            if (!name.startsWith("ringwalk.")) classes.put(name, toByteArray());
          }
        };
      }
    };
  }
}
