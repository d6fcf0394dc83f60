package io.github.benchsuite.internal.declare;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All that the controller knows of one benchmark. The code itself never leaves the fork. */
public record Declaration(
    String name,
    Optional<Axis> axis,
    Mode mode,
    int threads,
    boolean exclusive,
    Optional<Duration> timeout,
    List<String> jvmArgs,
    Optional<TaskDeclaration> task,
    Optional<JmhDeclaration> jmh) {

  /** A benchmark of this mode, with no axis and no options. */
  public static Declaration plain(String name, Mode mode, List<String> jvmArgs) {
    return new Declaration(
        name,
        Optional.empty(),
        mode,
        1,
        false,
        Optional.empty(),
        jvmArgs,
        Optional.empty(),
        Optional.empty());
  }

  /** What sets it apart in its suite. A JMH method is declared once for each of its modes. */
  public String nameWithMode() {
    return name
        + jmh.filter(JmhDeclaration::hasOtherModes)
            .map(each -> " in the mode " + each.mode())
            .orElse("");
  }

  /** The name of its axis, or of each of its parameters. */
  public Stream<String> axisNames() {
    return Stream.concat(
        axis.map(Axis::name).stream(),
        jmh.stream().flatMap(each -> each.parameters().keySet().stream()));
  }

  public Declaration withJvmArgs(List<String> others) {
    return new Declaration(name, axis, mode, threads, exclusive, timeout, others, task, jmh);
  }

  /** How a benchmark is measured. */
  public enum Mode {
    /** Warmed up, then timed in batches. */
    STEADY,
    /** One cold call in each fork. */
    SINGLE_SHOT,
    /** It measures itself. */
    BENCHER,
    /** Its tasks are run for each participant. */
    TASK
  }
}
