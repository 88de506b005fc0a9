import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** The method that solves the problem. It is given each input in the types that it asks for. */
final class Entry {
  private final Class<?> owner;
  private final String symbols;
  private Method method;

  /** A cell of value v is the character symbols[v], if the method wants characters. */
  Entry(ClassLoader loader, String className, String name, int arity, String symbols)
      throws Exception {
    this.symbols = symbols;
    owner = Class.forName(className, true, loader);
    for (Method one : owner.getDeclaredMethods()) {
      boolean fits = one.getName().equals(name) && one.getParameterCount() == arity;
      if (fits && (method == null || one.getParameterTypes()[0].isArray())) method = one;
    }
    if (method == null) {
      throw new Error(name + " must take " + (arity == 1 ? "the grid alone" : "two arguments"));
    }
    method.setAccessible(true);
  }

  /** As on LeetCode, each call has a new instance, and static fields live on. */
  Object call(int[][] grid, int[] extra) throws Exception {
    Object[] inputs = {grid, extra.length == 1 ? (Object) extra[0] : extra};
    Type[] types = method.getGenericParameterTypes();
    Object[] values = new Object[types.length];
    for (int i = 0; i < types.length; i++) values[i] = converted(inputs[i], types[i]);
    return method.invoke(
        Modifier.isStatic(method.getModifiers()) ? null : instanceOf(owner), values);
  }

  private static Object instanceOf(Class<?> type) throws Exception {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    for (Constructor<?> one : type.getDeclaredConstructors()) {
      if (one.getParameterCount() != (isInner ? 1 : 0)) continue;
      one.setAccessible(true);
      return isInner ? one.newInstance(instanceOf(type.getEnclosingClass())) : one.newInstance();
    }
    throw new Error(type.getSimpleName() + " needs a constructor without parameters");
  }

  /** The value is an Integer, an int[] or an int[][]. */
  private Object converted(Object value, Type type) {
    boolean isGeneric = type instanceof ParameterizedType;
    Type rawType = isGeneric ? ((ParameterizedType) type).getRawType() : type;
    Class<?> raw = rawType instanceof Class ? (Class<?>) rawType : Void.class;
    if (value instanceof Integer) {
      int number = (Integer) value;
      if (raw == int.class || raw == Integer.class) return value;
      if (raw == long.class || raw == Long.class) return (long) number;
      if (raw == char.class || raw == Character.class) return symbols.charAt(number);
      if (raw == String.class) return symbols.substring(number, number + 1);
    } else if (value instanceof int[] && raw == int[].class) {
      return ((int[]) value).clone();
    } else if (value instanceof int[] && raw == String.class) {
      return new String((char[]) converted(value, char[].class));
    } else if (raw.isArray()) {
      Object array = Array.newInstance(raw.getComponentType(), Array.getLength(value));
      for (int i = 0; i < Array.getLength(value); i++) {
        Array.set(array, i, converted(Array.get(value, i), raw.getComponentType()));
      }
      return array;
    } else if (isGeneric && raw.isAssignableFrom(ArrayList.class)) {
      Type itemType = ((ParameterizedType) type).getActualTypeArguments()[0];
      List<Object> list = new ArrayList<>();
      for (int i = 0; i < Array.getLength(value); i++)
        list.add(converted(Array.get(value, i), itemType));
      return list;
    }
    String wanted = value.getClass().getSimpleName().replace("Integer", "int");
    throw new Error(
        method.getName() + " takes " + raw.getSimpleName() + " where the problem gives " + wanted);
  }
}
