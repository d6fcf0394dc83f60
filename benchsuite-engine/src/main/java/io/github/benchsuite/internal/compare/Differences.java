package io.github.benchsuite.internal.compare;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.results.Run;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What sets apart the conditions of two measurements, other than the code. */
final class Differences {
  private Differences() {}

  /** A sentence for each difference that may move a time. */
  static List<String> between(OldSide.Stored baseline, OldSide.Stored current) {
    if (baseline.run().importedFrom() != null) {
      return List.of(
          "The baseline was measured by JMH itself, on a machine that its file does not describe.");
    }
    Map<String, String> now = conditions(current);
    List<String> sentences = new ArrayList<>();
    conditions(baseline)
        .forEach(
            (condition, then) -> {
              if (!then.equals(now.get(condition))) {
                sentences.add(
                    "The baseline differs in its "
                        + condition
                        + ": "
                        + then
                        + " then, and "
                        + now.get(condition)
                        + " now.");
              }
            });
    return sentences;
  }

  /** Whether two runs had the same CPU, system, JDK and flags for all their JVMs. */
  static boolean haveLikeMachines(Run one, Run other) {
    return conditions(one, List.of()).equals(conditions(other, List.of()));
  }

  private static Map<String, String> conditions(OldSide.Stored measured) {
    Map<String, String> conditions =
        conditions(measured.run(), requireNonNullElse(measured.row().jvmArgs(), List.of()));
    conditions.put(
        "way of measuring", Boolean.TRUE.equals(measured.row().paired()) ? "paired" : "alone");
    return conditions;
  }

  private static Map<String, String> conditions(Run run, List<String> rowsOwnFlags) {
    Run.Environment machine = run.environment();
    List<String> flags = new ArrayList<>(machine.comparableJvmArgs());
    flags.addAll(rowsOwnFlags);
    Map<String, String> conditions = new LinkedHashMap<>();
    conditions.put("CPU", machine.cpu());
    conditions.put("system", machine.os() + " on " + machine.arch());
    conditions.put("JDK", machine.jdkVendor() + " " + machine.jdkVersion());
    conditions.put("JVM flags", flags.isEmpty() ? "none" : String.join(" ", flags));
    return conditions;
  }
}
