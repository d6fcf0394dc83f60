package io.github.benchsuite.internal.task;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns users' objects into {@link Value}s, and back. */
public final class Values {
  private static final int MAX_NESTING = 32;

  /** Up to here, a double holds every whole number. */
  private static final double EXACT = 0x1p53;

  private Values() {}

  /** A copy, which later changes to the object do not reach. What is not finite becomes null. */
  public static Value of(@Nullable Object object) {
    return of(object, 0);
  }

  public static Map<String, Value> ofAll(Map<?, ?> map) {
    return fields(map, 0);
  }

  private static Value of(@Nullable Object object, int depth) {
    if (depth > MAX_NESTING) {
      throw new IllegalArgumentException(
          "A value is nested over " + MAX_NESTING + " deep, or holds itself. Flatten it.");
    }
    if (object == null) {
      return new Value.Nothing();
    } else if (object instanceof Number number) {
      return of(number);
    } else if (object instanceof Boolean flag) {
      return new Value.Flag(flag);
    } else if (object instanceof CharSequence || object instanceof Character) {
      return new Value.Text(object.toString());
    } else if (object instanceof Enum<?> constant) {
      return new Value.Text(constant.name());
    } else if (object instanceof Map<?, ?> map) {
      return new Value.Fields(fields(map, depth));
    } else if (object instanceof Collection<?> items) {
      return new Value.Items(items.stream().map(item -> of(item, depth + 1)).toList());
    } else if (object.getClass().isArray()) {
      return new Value.Items(
          IntStream.range(0, Array.getLength(object))
              .mapToObj(i -> of(Array.get(object, i), depth + 1))
              .toList());
    }
    throw new IllegalArgumentException(
        "A "
            + object.getClass().getName()
            + " is no JSON value. Pass a number, text or a boolean, or an array, collection or map of those.");
  }

  private static Value of(Number number) {
    if (number instanceof Long || number instanceof Integer) {
      return new Value.Whole(number.longValue());
    }
    // As a double, 0.1f has digits that nobody measured.
    double value =
        number instanceof Float ? Double.parseDouble(number.toString()) : number.doubleValue();
    if (!Double.isFinite(value)) {
      return new Value.Nothing();
    }
    return value == Math.rint(value) && Math.abs(value) <= EXACT
        ? new Value.Whole((long) value)
        : new Value.Real(value);
  }

  private static Map<String, Value> fields(Map<?, ?> map, int depth) {
    Map<String, Value> fields = new LinkedHashMap<>();
    map.forEach((key, value) -> fields.put(String.valueOf(key), of(value, depth + 1)));
    return fields;
  }

  /** Null, a Boolean, Long, Double or String, or a List or Map of those. */
  public static @Nullable Object toPlain(Value value) {
    if (value instanceof Value.Flag flag) {
      return flag.value();
    } else if (value instanceof Value.Whole whole) {
      return whole.value();
    } else if (value instanceof Value.Real real) {
      return real.value();
    } else if (value instanceof Value.Text text) {
      return text.value();
    } else if (value instanceof Value.Items items) {
      return items.values().stream().map(Values::toPlain).toList();
    }
    return value instanceof Value.Fields fields ? toPlain(fields.values()) : null;
  }

  public static Map<String, @Nullable Object> toPlain(Map<String, Value> values) {
    Map<String, @Nullable Object> plain = new LinkedHashMap<>();
    values.forEach((key, value) -> plain.put(key, toPlain(value)));
    return Collections.unmodifiableMap(plain);
  }

  /** Returns values with each text changed. */
  public static Map<String, Value> mapText(
      Map<String, Value> values, UnaryOperator<String> change) {
    Map<String, Value> changed = new LinkedHashMap<>();
    values.forEach((key, value) -> changed.put(key, mapText(value, change)));
    return changed;
  }

  public static Value mapText(Value value, UnaryOperator<String> change) {
    if (value instanceof Value.Text text) {
      return new Value.Text(change.apply(text.value()));
    } else if (value instanceof Value.Items items) {
      return new Value.Items(items.values().stream().map(item -> mapText(item, change)).toList());
    }
    return value instanceof Value.Fields fields
        ? new Value.Fields(mapText(fields.values(), change))
        : value;
  }

  /** About how many bytes it takes on the wire. */
  public static long weight(String key, Value value) {
    long own = 12 + 2L * key.length();
    if (value instanceof Value.Text text) {
      return own + 2L * text.value().length();
    } else if (value instanceof Value.Items items) {
      return own + items.values().stream().mapToLong(item -> weight("", item)).sum();
    } else if (value instanceof Value.Fields fields) {
      return own
          + fields.values().entrySet().stream()
              .mapToLong(field -> weight(field.getKey(), field.getValue()))
              .sum();
    }
    return own;
  }
}
