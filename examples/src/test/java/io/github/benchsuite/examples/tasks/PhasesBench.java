package io.github.benchsuite.examples.tasks;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import io.github.benchsuite.TaskConfig;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** Phases run one after the other, and the report tells them apart. */
public class PhasesBench implements Suite {

  @Override
  public void register(Benchmarks b) {

    Map<Integer, BigInteger> cache = new HashMap<>();
    b.task(
        TaskConfig.of("cache").phase("cold", 5).phase("warm", 5),
        task -> {
          if (task.phase().equals("cold")) {
            cache.clear();
          }
          task.step(
              "get",
              () ->
                  cache.computeIfAbsent(
                      256, bits -> BigInteger.ONE.shiftLeft(bits).nextProbablePrime()));
        });
  }
}
