package io.github.benchsuite.internal.task;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;

/** A JSON value. Each has one form only, so that equal values are equal records. */
public sealed interface Value {
  record Nothing() implements Value {}

  record Flag(boolean value) implements Value {}

  record Whole(long value) implements Value {}

  /** A finite number that is no {@link Whole}. */
  record Real(double value) implements Value {}

  record Text(String value) implements Value {}

  record Items(List<Value> values) implements Value {}

  record Fields(Map<String, Value> values) implements Value {}

  /** Hands on this number or, for an array, the numbers that it and any arrays in it hold. */
  default void forEachNumber(DoubleConsumer action) {
    if (this instanceof Whole whole) {
      action.accept((double) whole.value());
    } else if (this instanceof Real real) {
      action.accept(real.value());
    } else if (this instanceof Items items) {
      items.values().forEach(item -> item.forEachNumber(action));
    }
  }
}
