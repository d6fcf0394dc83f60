package io.github.benchsuite.internal.host;

import io.github.benchsuite.internal.agent.Agent;
import io.github.benchsuite.internal.jmh.JmhMain;
import io.github.benchsuite.internal.worker.ForkMain;
import java.net.URI;
import java.nio.file.Path;

/**
 * Our own jars that a fork may need. They match this engine, whatever the project depends on.
 *
 * @param agent counts work for scaling gates, and watches for uses of changed code
 * @param jmh drives the project's JMH
 */
public record Harness(Path runtime, Path agent, Path jmh) {
  /** Where this JVM has them, as a test or a calibration does. */
  public static Harness onThisClasspath() {
    return new Harness(
        locationOf(ForkMain.class), locationOf(Agent.class), locationOf(JmhMain.class));
  }

  private static Path locationOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}
