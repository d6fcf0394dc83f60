package library;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.Suite;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;

public class TextBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.measure("uuid", () -> UUID.randomUUID());
    b.measure("split", () -> "a,b,c,d", line -> line.split(",", -1));
    b.sweep(
            "sort",
            ScaleAxis.of("n", "elements", 100, 10_000).logScale(),
            point -> new Random(1).ints(point.asInt()).toArray(),
            values -> {
              Arrays.sort(values);
              return values;
            })
        .freshInput()
        .timeout(Duration.ofSeconds(30));
    b.sweep(
        "lookup",
        ScaleAxis.labelled("map", "implementation", "hash", "tree"),
        point ->
            point.label().equals("hash")
                ? new HashMap<String, Long>()
                : new TreeMap<String, Long>(),
        map -> map.get("key"));
  }
}
