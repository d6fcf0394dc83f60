package io.github.benchsuite.internal.declare;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * What JMH says of one benchmark in one mode.
 *
 * @param entry its line of JMH's list, which only the same JMH can read
 * @param benchmark its name with the package, as in JMH's own results
 * @param mode such as {@code thrpt}
 * @param parameters the values of each {@code @Param}, in the order of their names
 * @param namesAJvm whether its {@code @Fork} asks for an executable
 * @param countable whether it does the same work in single-shot mode, where JMH counts its calls
 */
public record JmhDeclaration(
    String entry,
    String version,
    String benchmark,
    String mode,
    boolean hasOtherModes,
    Map<String, List<String>> parameters,
    Timings timings,
    boolean namesAJvm,
    boolean countable) {

  /** What the annotations ask for, with JMH's defaults where they are silent. */
  public record Timings(int warmUpForks, int forks, Iterations warmUp, Iterations measurement) {}

  /** So many iterations, each of this length. A single shot has no length. */
  public record Iterations(int count, Duration length) {
    public Duration total() {
      return length.multipliedBy(count);
    }
  }
}
