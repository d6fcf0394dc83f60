package io.github.benchsuite.internal.host;

import java.util.List;
import java.util.stream.Stream;

/**
 * What should fail the build.
 *
 * @param faulty whether something did not work, as opposed to code that was measured and found slow
 */
public record Failures(List<String> lines, boolean faulty) {
  public static final Failures NONE = faults(List.of());

  public static Failures faults(List<String> lines) {
    return new Failures(lines, !lines.isEmpty());
  }

  /** A line that both have is said once. */
  public Failures and(Failures more) {
    return new Failures(
        Stream.concat(lines.stream(), more.lines.stream()).distinct().toList(),
        faulty || more.faulty);
  }
}
