package io.github.benchsuite.examples;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import java.security.MessageDigest;
import java.util.UUID;

/**
 * No loop counts to choose: nanoseconds and milliseconds are declared alike, and each gets the
 * warm-up and the batch size that it needs.
 */
public class BasicsBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    // Take the input from a fixture. The JIT would compute Math.log(42.0) once and for all.
    b.measure("log", () -> 42.0, x -> Math.log(x));

    b.measure("uuid", () -> UUID.randomUUID());

    b.measure(
        "sha256",
        () -> new byte[1 << 20],
        data -> MessageDigest.getInstance("SHA-256").digest(data));
  }
}
