package io.github.benchsuite.calibration.scaling;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Generators, each of {@code size} items that differ from one index to the next. */
final class Inputs {
  private Inputs() {}

  static int[] numbers(int index, int size) {
    return new SplittableRandom(index).ints(size, 100_000, 1_000_000).toArray();
  }

  static List<String> words(int index, int size) {
    return IntStream.of(numbers(index, size)).mapToObj(number -> "w" + number).toList();
  }

  /** Words that each end in a comma. */
  static String line(int index, int size) {
    return String.join(",", words(index, size)) + ",";
  }

  static String json(int index, int size) {
    return IntStream.of(numbers(index, size))
        .mapToObj(number -> "{\"id\":" + number + ",\"tags\":[\"a\",\"b\"]}")
        .collect(joining(",", "[", "]"));
  }

  static String markdown(int index, int size) {
    return words(index, size).stream()
        .map(word -> "- *" + word + "* and [a link](#top)\n")
        .collect(joining());
  }
}
