package io.github.benchsuite;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.driving.ProcessOutput;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * What a program did. One that a step returns goes to the log. It fails nothing by itself, so throw
 * if the exit code matters. Instances are immutable.
 */
public final class StepOutcome {
  /** All that is known, as the log shows it. */
  private final Map<String, Object> spec;

  private StepOutcome(Map<String, Object> spec) {
    this.spec = Collections.unmodifiableMap(spec);
  }

  /** An outcome of which nothing is known yet. */
  public static StepOutcome empty() {
    return new StepOutcome(Map.of());
  }

  /**
   * Closes the process's input, waits for its end, and keeps the first mebibyte of each output. An
   * interrupt, as from a step's timeout, kills it.
   */
  public static StepOutcome of(Process process) throws IOException, InterruptedException {
    ProcessOutput output = ProcessOutput.await(process);
    return empty()
        .pid(process.pid())
        .exitCode(process.exitValue())
        .stdout(output.stdout())
        .stderr(output.stderr());
  }

  /** Returns this outcome with what it printed. */
  public StepOutcome stdout(String stdout) {
    return with("stdout", stdout);
  }

  /** What it printed, if that is known. */
  public Optional<String> stdout() {
    return part("stdout", String.class);
  }

  /** Returns this outcome with what it printed as errors. */
  public StepOutcome stderr(String stderr) {
    return with("stderr", stderr);
  }

  /** What it printed as errors, if that is known. */
  public Optional<String> stderr() {
    return part("stderr", String.class);
  }

  /** Returns this outcome with what went wrong. */
  public StepOutcome error(String error) {
    return with("error", error);
  }

  /** What went wrong, if that is known. */
  public Optional<String> error() {
    return part("error", String.class);
  }

  /** Returns this outcome with its exit code. */
  public StepOutcome exitCode(int exitCode) {
    return with("exitCode", exitCode);
  }

  /** Its exit code, if that is known. */
  public Optional<Integer> exitCode() {
    return part("exitCode", Integer.class);
  }

  /** Returns this outcome with the signal that ended it. */
  public StepOutcome signal(String signal) {
    return with("signal", signal);
  }

  /** The signal that ended it, if that is known. */
  public Optional<String> signal() {
    return part("signal", String.class);
  }

  /** Returns this outcome with its process id. */
  public StepOutcome pid(long pid) {
    return with("pid", pid);
  }

  /** Its process id, if that is known. */
  public Optional<Long> pid() {
    return part("pid", Long.class);
  }

  @Override
  public String toString() {
    return spec.toString();
  }

  private StepOutcome with(String name, Object part) {
    Map<String, Object> more = new LinkedHashMap<>(spec);
    more.put(name, requireNonNull(part, name));
    return new StepOutcome(more);
  }

  private <T> Optional<T> part(String name, Class<T> type) {
    return Optional.ofNullable(spec.get(name)).map(type::cast);
  }
}
