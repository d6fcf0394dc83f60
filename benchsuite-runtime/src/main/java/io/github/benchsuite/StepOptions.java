package io.github.benchsuite;

import io.github.benchsuite.internal.declare.Timeouts;
import java.time.Duration;
import java.util.Optional;

/** How a step is run. Instances are immutable. */
public final class StepOptions {
  private static final StepOptions DEFAULTS = new StepOptions(Optional.empty(), true, true);

  private final Optional<Duration> timeout;
  private final boolean reportConcurrency;
  private final boolean captureOutput;

  private StepOptions(
      Optional<Duration> timeout, boolean reportConcurrency, boolean captureOutput) {
    this.timeout = timeout;
    this.reportConcurrency = reportConcurrency;
    this.captureOutput = captureOutput;
  }

  /** No timeout, with concurrency reported and output captured. */
  public static StepOptions defaults() {
    return DEFAULTS;
  }

  /**
   * Returns these options with a limit, at which the step is interrupted and raises a {@link
   * TaskError} with the code {@code step_timeout}. Such a step runs on a thread of its own, so that
   * the task can go on even if it ignores the interrupt.
   */
  public StepOptions timeout(Duration limit) {
    return new StepOptions(
        Optional.of(Timeouts.check("A step", limit)), reportConcurrency, captureOutput);
  }

  /** The limit, if there is one. */
  public Optional<Duration> timeout() {
    return timeout;
  }

  /** Returns these options for a step that does, or does not, count among those in flight. */
  public StepOptions reportConcurrency(boolean report) {
    return new StepOptions(timeout, report, captureOutput);
  }

  /** Whether the step counts among those in flight. */
  public boolean reportsConcurrency() {
    return reportConcurrency;
  }

  /**
   * Returns these options for a step whose {@link StepOutcome} does, or does not, go to the log.
   */
  public StepOptions captureOutput(boolean capture) {
    return new StepOptions(timeout, reportConcurrency, capture);
  }

  /** Whether a {@link StepOutcome} that the step returns goes to the log. */
  public boolean capturesOutput() {
    return captureOutput;
  }
}
