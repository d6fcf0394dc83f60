package io.github.benchsuite.internal.wire;

import io.github.benchsuite.internal.task.Numbers;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Writes messages as their record components, in order. The expected type alone decides what is
 * read, and a sealed type is told apart by position, so no class is ever named on the wire.
 */
final class Codec {
  /** Reflection builds these anew on each call, which a pair of JVMs would make for every turn. */
  private static final ClassValue<RecordComponent[]> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
          return type.getRecordComponents();
        }
      };

  private static final ClassValue<List<Class<?>>> ALTERNATIVES =
      new ClassValue<>() {
        @Override
        protected List<Class<?>> computeValue(Class<?> type) {
          return List.of(type.getPermittedSubclasses());
        }
      };

  private Codec() {}

  static void write(DataOutputStream out, Type type, Object value) throws IOException {
    if (value instanceof String text) {
      out.writeInt(text.length());
      out.writeChars(text);
    } else if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (value instanceof Integer number) {
      out.writeInt(number);
    } else if (value instanceof Long number) {
      out.writeLong(number);
    } else if (value instanceof Double number) {
      out.writeDouble(number);
    } else if (value instanceof Duration duration) {
      out.writeLong(duration.toNanos());
    } else if (value instanceof Instant instant) {
      out.writeLong(instant.getEpochSecond());
      out.writeLong(instant.getNano());
    } else if (value instanceof Numbers numbers) {
      out.writeInt(numbers.size() * Double.BYTES);
      out.write(numbers.toBytes());
    } else if (value instanceof Enum<?> constant) {
      write(out, String.class, constant.name());
    } else if (value instanceof Optional<?> optional) {
      write(out, type, optional.isPresent() ? List.of(optional.get()) : List.of());
    } else if (value instanceof List<?> list) {
      out.writeInt(list.size());
      for (Object element : list) {
        write(out, elementOf((ParameterizedType) type), element);
      }
    } else if (value instanceof Map<?, ?> map) {
      out.writeInt(map.size());
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        write(out, String.class, entry.getKey());
        write(out, elementOf((ParameterizedType) type), entry.getValue());
      }
    } else {
      writeRecord(out, (Class<?>) type, value);
    }
  }

  private static void writeRecord(DataOutputStream out, Class<?> type, Object value)
      throws IOException {
    if (type.isInterface()) {
      out.writeInt(ALTERNATIVES.get(type).indexOf(value.getClass()));
    }
    try {
      for (RecordComponent component : COMPONENTS.get(value.getClass())) {
        write(out, component.getGenericType(), component.getAccessor().invoke(value));
      }
    } catch (ReflectiveOperationException e) {
      throw new IOException("Could not write a " + type.getSimpleName(), e);
    }
  }

  static Object read(DataInputStream in, Type type, UnaryOperator<String> filter)
      throws IOException {
    if (type instanceof ParameterizedType container) {
      if (container.getRawType() == Map.class) {
        return readMap(in, elementOf(container), filter);
      }
      List<Object> elements = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        elements.add(read(in, elementOf(container), filter));
      }
      if (container.getRawType() == Optional.class) {
        return elements.isEmpty() ? Optional.empty() : Optional.of(elements.get(0));
      }
      return List.copyOf(elements);
    }
    Class<?> plain = (Class<?>) type;
    if (plain == String.class) {
      return filter.apply(readText(in));
    } else if (plain == boolean.class || plain == Boolean.class) {
      return in.readBoolean();
    } else if (plain == int.class || plain == Integer.class) {
      return in.readInt();
    } else if (plain == long.class || plain == Long.class) {
      return in.readLong();
    } else if (plain == double.class || plain == Double.class) {
      return in.readDouble();
    } else if (plain == Duration.class) {
      return Duration.ofNanos(in.readLong());
    } else if (plain == Instant.class) {
      return Instant.ofEpochSecond(in.readLong(), in.readLong());
    } else if (plain == Numbers.class) {
      return new Numbers(in.readNBytes(in.readInt()));
    } else if (plain.isEnum()) {
      return readConstant(in, plain);
    }
    return readRecord(
        in, plain.isInterface() ? ALTERNATIVES.get(plain).get(in.readInt()) : plain, filter);
  }

  private static Map<String, Object> readMap(
      DataInputStream in, Type valueType, UnaryOperator<String> filter) throws IOException {
    Map<String, Object> map = new LinkedHashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      map.put(filter.apply(readText(in)), read(in, valueType, filter));
    }
    return Collections.unmodifiableMap(map);
  }

  private static String readText(DataInputStream in) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int left = in.readInt(); left > 0; left--) {
      text.append(in.readChar());
    }
    return text.toString();
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // The caller checked that this is an enum.
  private static Object readConstant(DataInputStream in, Class type) throws IOException {
    return Enum.valueOf(type, readText(in));
  }

  private static Object readRecord(DataInputStream in, Class<?> type, UnaryOperator<String> filter)
      throws IOException {
    RecordComponent[] components = COMPONENTS.get(type);
    Class<?>[] types = new Class<?>[components.length];
    Object[] values = new Object[components.length];
    for (int i = 0; i < components.length; i++) {
      types[i] = components[i].getType();
      values[i] = read(in, components[i].getGenericType(), filter);
    }
    try {
      return type.getConstructor(types).newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw new IOException("Could not read a " + type.getSimpleName(), e);
    }
  }

  /** For a map, that of its values. Its keys are always text. */
  private static Type elementOf(ParameterizedType container) {
    Type[] arguments = container.getActualTypeArguments();
    return arguments[arguments.length - 1];
  }
}
