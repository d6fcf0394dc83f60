package io.github.benchsuite.internal.measure.driver;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Starts the forks of one side's points, with the heap and the timeout that the settings give. */
public record PointForks(Launcher launcher, Reply.Described jvm, Settings.Sampling sampling) {
  /**
   * Starts a JVM for a point.
   *
   * @param ofItsKind the JVM arguments that come before the benchmark's own
   * @param usualTimeout for a point whose code and settings give it none
   */
  public Fork start(PlannedPoint point, int number, List<String> ofItsKind, Duration usualTimeout)
      throws ForkFailure {
    Declaration declared = point.declaration();
    List<String> jvmArgs = new ArrayList<>(heapFlags(declared.jvmArgs()));
    jvmArgs.addAll(ofItsKind);
    jvmArgs.addAll(declared.jvmArgs());
    Duration timeout = sampling.timeout().or(declared::timeout).orElse(usualTimeout);
    return point.hidingItsSecrets(launcher).start(point.rowName().id(), number, jvmArgs, timeout);
  }

  /** Returns forks like these, which another launcher starts. */
  public PointForks with(Launcher other) {
    return new PointForks(other, jvm, sampling);
  }

  /** Returns forks that another launcher starts, as quickly as for a smoke run. */
  public PointForks untimed(Launcher other) {
    return new PointForks(other, jvm, sampling.at(Effort.SMOKE));
  }

  /** A smoke run's times mean nothing, so it does not wait for a heap to be touched. */
  public List<String> heapFlags(List<String> benchmarksOwn) {
    return isSmoke() ? List.of() : JvmFlags.heap(jvm, benchmarksOwn);
  }

  public boolean isSmoke() {
    return sampling.effort() == Effort.SMOKE;
  }
}
