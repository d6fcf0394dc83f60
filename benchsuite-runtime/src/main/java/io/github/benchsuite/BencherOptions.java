package io.github.benchsuite;

import java.time.Duration;

/** Adjusts a {@link Bencher} that was just added. Users do not implement this interface. */
public interface BencherOptions {
  /** Limits how long one point may take. The {@code timeout} setting overrides this. */
  BencherOptions timeout(Duration limit);

  /** Adds arguments to this bencher's JVMs. The {@code jvmArgs} setting comes after them. */
  BencherOptions jvmArgs(String... arguments);
}
