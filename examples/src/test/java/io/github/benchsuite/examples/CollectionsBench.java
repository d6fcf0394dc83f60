package io.github.benchsuite.examples;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.Suite;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Sweeps over sizes, and over alternatives. */
public class CollectionsBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    // Sorting changes its input, so each call needs a new one. Building it is not timed.
    b.sweep(
            "sort",
            ScaleAxis.of("n", "elements", 100, 10_000).logScale(),
            point -> new Random(1).ints(point.asInt()).toArray(),
            values -> {
              Arrays.sort(values);
              return values;
            })
        .freshInput();

    b.sweep(
        "lookup",
        ScaleAxis.labelled("map", "implementation", "hash", "tree"),
        point -> filled(point.label().equals("hash") ? new HashMap<>() : new TreeMap<>()),
        map -> map.get("key5000"));
  }

  private static Map<String, Integer> filled(Map<String, Integer> map) {
    for (int i = 0; i < 10_000; i++) {
      map.put("key" + i, i);
    }
    return map;
  }
}
