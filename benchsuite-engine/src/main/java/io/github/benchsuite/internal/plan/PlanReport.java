package io.github.benchsuite.internal.plan;

import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.GateDeclaration;
import io.github.benchsuite.internal.fork.Secrets;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.report.ConsoleReport;
import io.github.benchsuite.internal.report.Table;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Prints what a run would do, and where each setting came from. */
public final class PlanReport {
  private PlanReport() {}

  public static void print(Plan plan, Settings settings, Secrets secrets, Console console) {
    Map<String, List<Map<String, String>>> bySuite = new LinkedHashMap<>();
    for (PlannedPoint point : plan.points()) {
      bySuite
          .computeIfAbsent(point.suite().className(), key -> new ArrayList<>())
          .add(describe(point, secrets));
    }
    for (PlannedGate gate : plan.gates()) {
      bySuite
          .computeIfAbsent(gate.suite().className(), key -> new ArrayList<>())
          .add(describe(gate));
    }
    bySuite.forEach(
        (suite, lines) -> {
          ConsoleReport.render(Table.of(suite, lines)).forEach(console::info);
          console.info("");
        });
    console.info(
        settings.inForce().isEmpty()
            ? "Every setting has its default."
            : "Settings, apart from defaults:");
    for (Settings.Shown shown : settings.inForce()) {
      String value =
          shown.setting() == Setting.JVM_ARGS
              ? String.join(" ", secrets.redact(shown.items()))
              : String.join(", ", shown.items());
      console.info(
          "  "
              + shown.setting().key()
              + " = "
              + value
              + "   (from "
              + shown.origin().inWords()
              + ")");
    }
    console.info(
        Quantities.count(plan.points().size(), "point")
            + " at "
            + settings.sampling().effort()
            + " effort"
            + (plan.gates().isEmpty()
                ? ""
                : ", and " + Quantities.count(plan.gates().size(), "scaling gate")));
  }

  private static Map<String, String> describe(PlannedPoint point, Secrets secrets) {
    Declaration declared = point.declaration();
    Map<String, String> cells = new LinkedHashMap<>();
    cells.put("id", point.rowName().id());
    cells.putAll(point.describe(secrets));
    if (declared.threads() > 1) {
      cells.put("threads", Integer.toString(declared.threads()));
    }
    declared.timeout().ifPresent(timeout -> cells.put("own timeout", Quantities.duration(timeout)));
    if (!declared.jvmArgs().isEmpty()) {
      cells.put("own JVM arguments", String.join(" ", secrets.redact(declared.jvmArgs())));
    }
    return cells;
  }

  private static Map<String, String> describe(PlannedGate gate) {
    GateDeclaration declared = gate.declaration();
    Map<String, String> cells = new LinkedHashMap<>();
    cells.put("id", gate.name().id());
    if (declared.explores()) {
      cells.put("kind", "exploring gate");
      cells.put("base", Quantities.count(declared.examples(), "example"));
    } else {
      cells.put("kind", declared.hasTwin() ? "gate with self-check" : "gate");
      cells.put(
          "base",
          Quantities.count(declared.base().count(), "input")
              + " of size "
              + Quantities.number(declared.base().size()));
    }
    declared.timeout().ifPresent(timeout -> cells.put("own timeout", Quantities.duration(timeout)));
    return cells;
  }
}
