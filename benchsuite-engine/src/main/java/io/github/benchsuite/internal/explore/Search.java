package io.github.benchsuite.internal.explore;

import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.GateTerms;
import io.github.benchsuite.internal.gate.Shape;
import io.github.benchsuite.internal.gate.ShapeMeter;
import io.github.benchsuite.internal.system.Deadline;
import java.time.Clock;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One search for shapes on which a function breaches its ceiling. Each stage ends after so much
 * counted work, and not by the clock, so the same code gives the same findings on any machine.
 */
public final class Search {
  private static final Stage FIRST_SCREEN = new Stage(500, Integer.MAX_VALUE, 1_200_000_000);
  private static final Stage SECOND_SCREEN = new Stage(50, 600, 500_000_000);
  private static final Stage CHECK = new Stage(20, 200, 1_200_000_000);

  /** The smallest of the three sizes in each screen. */
  private static final int FIRST_SIZE = 8;

  private static final int SECOND_SIZE = 50;

  /** A screened call is stopped after these units, and those of so many examples. */
  private static final long SCREEN_LIMIT_UNITS = 5_000_000;

  private static final int SCREEN_LIMIT_EXAMPLES = 100;

  private final ShapeMeter meter;
  private final ShapeChecker checker;
  private final long exampleUnits;
  private final Duration time;
  private final Deadline deadline;

  private final Map<Shape, Suspect> screened = new LinkedHashMap<>();
  private boolean cutShort;

  /** Its time, which is only a backstop, runs from now. */
  public Search(ShapeMeter meter, GateTerms terms, long exampleUnits, Duration time, Clock clock) {
    this.meter = meter;
    this.exampleUnits = exampleUnits;
    this.time = time;
    this.deadline = new Deadline(Optional.of(clock.instant().plus(time)), clock);
    this.checker = new ShapeChecker(meter, terms, exampleUnits, () -> hasTime(Duration.ZERO));
  }

  /** Checks the shapes of earlier findings, and then searches among the others. */
  public Exploration run(List<Shape> remembered, List<Shape> shapes) {
    for (Shape shape : remembered) {
      if (hasTime(Duration.ZERO)) {
        checker.check(shape, false);
      }
    }
    // Each screen leaves time for the stages after it.
    screen(shapes, FIRST_SCREEN, FIRST_SIZE, time.dividedBy(2));
    List<Suspect> bent = screened.values().stream().filter(each -> each.bend() > 0).toList();
    List<Shape> picked = pick(SECOND_SCREEN, bent);
    screen(picked, SECOND_SCREEN, SECOND_SIZE, time.dividedBy(3));
    Set<Shape> screenedTwice = Set.copyOf(picked);
    screened.replaceAll((shape, each) -> screenedTwice.contains(shape) ? each : each.cleared());

    List<Shape> suspects = pick(CHECK, List.copyOf(screened.values()));
    long spent = 0;
    for (int i = 0; i < suspects.size() && CHECK.goesOn(i, spent) && hasTime(Duration.ZERO); i++) {
      spent += checker.check(suspects.get(i), true);
    }
    return checker.outcome(
        screened.size(), screened.values().stream().anyMatch(Suspect::grows), cutShort);
  }

  private static List<Shape> pick(Stage stage, List<Suspect> suspects) {
    return Suspect.pick(stage.most(), suspects).stream().map(Suspect::shape).toList();
  }

  private void screen(List<Shape> shapes, Stage stage, int n, Duration timeToLeave) {
    long limit = SCREEN_LIMIT_UNITS + SCREEN_LIMIT_EXAMPLES * exampleUnits;
    long spent = 0;
    for (int i = 0; i < shapes.size() && stage.goesOn(i, spent) && hasTime(timeToLeave); i++) {
      Shape shape = shapes.get(i);
      try {
        ShapeMeter.Screening counts = meter.screen(shape, n, limit);
        // The largest size is run twice.
        spent += counts.small() + counts.medium() + 2 * counts.large();
        screened.put(shape, Suspect.of(shape, counts));
      } catch (GateFailure failure) {
        screened.remove(shape);
        checker.lose(shape, failure);
      }
    }
  }

  private boolean hasTime(Duration toLeave) {
    boolean has = deadline.allows(toLeave);
    cutShort |= !has;
    return has;
  }
}
