package io.github.benchsuite.internal.history;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.results.Procedure;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that two measurements of a row must share to lie on one timeline. A JDK's patch release is
 * not among that, or each would start the history afresh.
 */
public record Conditions(Host host, List<String> jvmArgs, boolean paired, Procedure procedure) {

  /**
   * The part of them that all rows of a run share.
   *
   * @param jdk its vendor and feature release
   */
  public record Host(String machine, String jdk) {
    static Host of(Run run) {
      Run.Environment where = run.environment();
      String release = requireNonNullElse(where.jdkVersion(), "?").split("\\.", 2)[0];
      return new Host(
          run.importedFrom() != null
              ? "imported from JMH"
              : Run.Environment.known(", ", where.cpu(), where.os(), where.arch()),
          Run.Environment.known(" ", where.jdkVendor(), "JDK", release));
    }
  }

  static Conditions of(Row row, Run run, Host host) {
    Run.Environment where = run.environment();
    return new Conditions(
        host,
        row.jvmArgs() == null
            ? where.comparableJvmArgs()
            : Stream.concat(where.comparableJvmArgs().stream(), row.jvmArgs().stream()).toList(),
        Boolean.TRUE.equals(row.paired()),
        row.procedure());
  }

  /** What sets these apart from some others, in words. */
  public String besides(List<Conditions> others) {
    List<List<String>> theirs = others.stream().map(Conditions::facts).toList();
    return facts().stream()
        .filter(fact -> !theirs.stream().allMatch(facts -> facts.contains(fact)))
        .collect(joining(", "));
  }

  private List<String> facts() {
    Stream<String> own =
        Stream.of(
            host.machine,
            host.jdk,
            jvmArgs.isEmpty() ? "no JVM arguments" : String.join(" ", jvmArgs));
    return Stream.concat(own, procedure.facts(paired).stream()).toList();
  }
}
