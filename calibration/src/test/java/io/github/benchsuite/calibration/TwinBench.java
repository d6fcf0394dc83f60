package io.github.benchsuite.calibration;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;

/** The JMH benchmarks of {@link Workloads}, as a suite. */
public class TwinBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.measure("empty", () -> null);
    b.measure("mix", Workloads::new, Workloads::mix);
    b.measure("log", Workloads::new, Workloads::log);
    b.measure("longMethod", Workloads::new, Workloads::longMethod);
    b.measure("split", Workloads::new, Workloads::split);
    b.measure("gson", Workloads::new, Workloads::gson);
    b.measure("jackson", Workloads::new, Workloads::jackson);
    b.measure("hashMap", Workloads::new, Workloads::hashMap);
    b.measure("regex", Workloads::new, Workloads::regex);
    b.measure("commonmark", Workloads::new, Workloads::commonmark);
    b.measure("jsoup", Workloads::new, Workloads::jsoup);
    b.measure("editDistance", Workloads::new, Workloads::editDistance);
    b.measure("sort", Workloads::new, Workloads::sort);
  }
}
