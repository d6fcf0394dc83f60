package io.github.benchsuite.internal.scaling;

import io.github.benchsuite.internal.explore.CodeLiterals;
import io.github.benchsuite.internal.explore.Exploration;
import io.github.benchsuite.internal.explore.KnownShapes;
import io.github.benchsuite.internal.explore.Search;
import io.github.benchsuite.internal.explore.Shapes;
import io.github.benchsuite.internal.files.KeptFolder;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.gate.ShapeMeter;
import io.github.benchsuite.internal.plan.PlannedGate;
import io.github.benchsuite.internal.results.Scaling;
import java.time.Clock;
import java.time.Duration;
import java.util.List;

/**
 * Runs exploring gates in forks.
 *
 * @param kept where their findings are remembered
 * @param time the most that one may search
 */
public record ExploringGates(GateForks forks, KeptFolder kept, Duration time, Clock clock) {
  public Scaling.Gate run(PlannedGate gate) {
    String id = gate.name().id();
    KnownShapes known = new KnownShapes(kept, id);
    try (GateFork fork = forks.forkOf(gate, Meter.Kind.WORK)) {
      ForkedShapeMeter meter = new ForkedShapeMeter(fork);
      ShapeMeter.Examples examples = meter.runExamples();
      List<String> literals = CodeLiterals.of(examples.classes(), forks.launcher().testClasspath());
      Exploration found =
          new Search(meter, gate.declaration().terms(), examples.mostUnits(), time, clock)
              .run(known.read(), Shapes.from(examples.texts(), literals));
      known.add(found.shapesFound(), clock.instant());
      meter.checkExamples(examples.texts().size() * examples.mostUnits());
      return found.toGate(id, meter.uncounted(), forks.launcher().spelling());
    } catch (GateFailure failure) {
      return Scaling.Gate.broken(id, failure.cause());
    }
  }
}
