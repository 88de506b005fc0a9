import java.util.function.Function;

/** Defines the solution's classes anew, which starts its static fields afresh. */
final class FreshLoader extends ClassLoader {
  private final Function<String, byte[]> classes;

  /** classes gives null for a name that is not the solution's. */
  FreshLoader(Function<String, byte[]> classes) {
    super(Guard.class.getClassLoader());
    this.classes = classes;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) return loaded;
    byte[] bytes = classes.apply(name);
    return bytes == null ? super.loadClass(name, resolve)
                         : defineClass(name, bytes, 0, bytes.length);
  }
}
