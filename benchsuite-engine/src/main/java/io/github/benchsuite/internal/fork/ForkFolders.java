package io.github.benchsuite.internal.fork;

import java.nio.file.Path;

/** Where forks leave things, beside the reports. */
public record ForkFolders(Path outputDirectory) {
  public Path logs() {
    return outputDirectory.resolve("logs");
  }

  /** What was generated to run JMH benchmarks. */
  public Path stubs() {
    return outputDirectory.resolve("jmh-stubs");
  }
}
