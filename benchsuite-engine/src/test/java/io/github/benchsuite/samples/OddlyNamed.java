package io.github.benchsuite.samples;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import java.util.List;

/** A suite that discovery misses, with names that mean something to a shell or a file system. */
public class OddlyNamed implements Suite {
  @Override
  public void register(Benchmarks b) {
    for (String name : List.of("../../../../out", "/out", "..\\out", "$(out) `out`")) {
      b.measure(name, () -> System.out.append(name));
    }
  }
}
