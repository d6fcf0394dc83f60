package io.github.benchsuite.internal.task;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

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

  /** This value or, for an array, what it and any arrays in it hold. */
  default Stream<Value> flattened() {
    return this instanceof Items items
        ? items.values().stream().flatMap(Value::flattened)
        : Stream.of(this);
  }

  /** The numbers among the {@linkplain #flattened flattened} values. */
  default Stream<Double> numbers() {
    return flattened()
        .map(Values::toPlain)
        .filter(Number.class::isInstance)
        .map(number -> ((Number) requireNonNull(number)).doubleValue());
  }
}
