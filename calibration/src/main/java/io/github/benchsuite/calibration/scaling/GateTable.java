package io.github.benchsuite.calibration.scaling;

import io.github.benchsuite.Suite;
import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.declare.GateDeclaration;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.Explanation;
import io.github.benchsuite.internal.gate.GateResult;
import io.github.benchsuite.internal.gate.GateTerms;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.gate.Status;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Prints what both meters make of each function, and how long that takes. */
public final class GateTable {
  private final Gates gates;

  private GateTable(Gates gates) {
    this.gates = gates;
  }

  public static void print() throws ForkFailure {
    GateTable table = new GateTable(new Gates(OwnForks.onThisJdk()));
    System.out.println(
        "| Function | Work at 125 | Time at 125 | Work at 500 | Time at 500 | Seconds with `meter=work` | Seconds with `meter=both` |\n|:--|--:|--:|--:|--:|--:|--:|");
    Clean.gates().keySet().forEach(name -> table.line(Clean.class, name));
    Quadratic.gates().keySet().forEach(name -> table.line(Quadratic.class, name));
    System.out.printf(
        Locale.ROOT,
        "| clean join, and its self-check | | | | | %.1f | %.1f |%n",
        table.secondsWithTwin(Meter.Kind.WORK),
        table.secondsWithTwin(Meter.Kind.values()));
  }

  private double secondsWithTwin(Meter.Kind... meters) {
    long start = System.nanoTime();
    GateResult outcome =
        gates.run(
            Clean.class,
            new GateDeclaration("join", Gates.DEFAULT, true, 0, GateTerms.NONE, Optional.empty()),
            meters);
    if (outcome.status() != Status.PASSED) {
      throw new IllegalStateException(Explanation.inFull(outcome));
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private void line(Class<? extends Suite> suite, String name) {
    GateResult small = gates.run(suite, name, Gates.SMALL, Meter.Kind.values());
    long start = System.nanoTime();
    gates.run(suite, name, Gates.DEFAULT, Meter.Kind.WORK);
    long between = System.nanoTime();
    GateResult usual = gates.run(suite, name, Gates.DEFAULT, Meter.Kind.values());
    long end = System.nanoTime();
    System.out.printf(
        Locale.ROOT,
        "| %s %s | %s | %s | %s | %s | %.1f | %.1f |%n",
        suite.getSimpleName().toLowerCase(Locale.ROOT),
        name,
        higherRatio(small, Meter.Kind.WORK),
        higherRatio(small, Meter.Kind.TIME),
        higherRatio(usual, Meter.Kind.WORK),
        higherRatio(usual, Meter.Kind.TIME),
        (between - start) / 1e9,
        (end - between) / 1e9);
  }

  private static String higherRatio(GateResult outcome, Meter.Kind meter) {
    AxisReading higher =
        outcome.readings().stream()
            .filter(reading -> reading.meter() == meter)
            .max(Comparator.comparing(reading -> reading.ratio().orElse(Double.MAX_VALUE)))
            .orElseThrow(() -> new IllegalStateException(Explanation.inFull(outcome)));
    return higher
        .ratio()
        .map(ratio -> String.format(Locale.ROOT, "%.1f", ratio))
        .orElseGet(() -> "`" + higher.reason().orElseThrow() + "`");
  }
}
