package io.github.benchsuite.calibration.explaining;

import io.github.benchsuite.internal.stats.ChangePoints;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints what the change-point test makes of seeded series of 100 runs with 3% noise. */
public final class Steps {
  private static final int SERIES = 10_000;
  private static final int RUNS = 100;

  /** One generator for all, whose seed no test uses. */
  private final RandomGenerator random = new SplittableRandom(-1);

  private Steps() {}

  public static void print() {
    Steps steps = new Steps();
    System.out.println("| Series | Share |\n|:--|--:|");
    steps.line("A step of 10% is the only one found, within one run", steps::placesAStep);
    steps.line(
        "A flat series gets a step",
        () -> steps.shifts(run -> 1).anyMatch(ChangePoints.Shift::isStep));
    steps.line(
        "A flat series gets a drift",
        () -> steps.shifts(run -> 1).anyMatch(shift -> !shift.isStep()));
    steps.line(
        "A rise of 0.1% a run is called a drift",
        () -> steps.shifts(run -> 1 + run / 1e3).anyMatch(shift -> !shift.isStep()));
    steps.line(
        "… or a step",
        () -> steps.shifts(run -> 1 + run / 1e3).anyMatch(ChangePoints.Shift::isStep));
  }

  private boolean placesAStep() {
    int at = random.nextInt(ChangePoints.LASTING, RUNS - ChangePoints.LASTING + 1);
    List<ChangePoints.Shift> steps =
        shifts(run -> run < at ? 1 : 1.1).filter(ChangePoints.Shift::isStep).toList();
    return steps.size() == 1 && Math.abs(steps.get(0).to() - at) <= 1;
  }

  private Stream<ChangePoints.Shift> shifts(IntToDoubleFunction level) {
    return ChangePoints.in(
        IntStream.range(0, RUNS)
            .mapToDouble(run -> level.applyAsDouble(run) * (1 + 0.03 * random.nextGaussian()))
            .toArray())
        .stream();
  }

  private void line(String name, BooleanSupplier trial) {
    long hits = IntStream.range(0, SERIES).filter(any -> trial.getAsBoolean()).count();
    System.out.printf(Locale.ROOT, "| %s | %.2f%% |%n", name, 100.0 * hits / SERIES);
  }
}
