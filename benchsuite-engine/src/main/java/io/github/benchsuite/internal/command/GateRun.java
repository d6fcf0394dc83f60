package io.github.benchsuite.internal.command;

import io.github.benchsuite.internal.discover.Discovered;
import io.github.benchsuite.internal.files.KeptFolder;
import io.github.benchsuite.internal.gate.Status;
import io.github.benchsuite.internal.host.Failures;
import io.github.benchsuite.internal.measure.driver.ProgressListener;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.plan.Plan;
import io.github.benchsuite.internal.plan.PlannedGate;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.Scaling;
import io.github.benchsuite.internal.scaling.ExploringGates;
import io.github.benchsuite.internal.scaling.GateForks;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.system.Interrupted;
import io.github.benchsuite.internal.system.Shutdown;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes one module through its scaling gates. */
record GateRun(Request request, Run run, Plan plan, GateForks forks, Console console, Clock clock) {
  /** Writes and prints the reports, and then returns what should fail the build. */
  Failures execute(ProgressListener listener) {
    List<Scaling.Gate> gates = new ArrayList<>();
    for (Discovered.Broken suite : plan.broken()) {
      String id = suite.type().name() + ":" + Row.BROKEN_SUITE;
      gates.add(Scaling.Gate.broken(id, suite.failure().cause()));
    }
    List<String> unexcused = new ArrayList<>();
    int started = 0;
    for (PlannedGate planned : plan.gates()) {
      String id = planned.name().id();
      Scaling.Gate gate;
      try {
        Shutdown.check();
        listener.onRow(id, started, plan.gates().size());
        console.info("[" + ++started + "/" + plan.gates().size() + "] Scaling gate " + id);
        gate = judge(planned);
      } catch (Interrupted e) {
        gates.add(Scaling.Gate.broken(id, Interrupted.CAUSE));
        continue;
      }
      gates.add(gate);
      if (gate.status() == Status.SKIPPED) {
        whatForbidsSkipping(planned)
            .ifPresent(setting -> unexcused.add(SkippedTasks.forbidden(id, setting)));
      }
    }

    return new ModuleOutputs(request.module(), request.settings())
        .publish(Scaling.of(clock.instant(), run, gates), console)
        .and(Failures.faults(unexcused));
  }

  private Scaling.Gate judge(PlannedGate gate) {
    if (gate.declaration().explores()) {
      KeptFolder kept = new KeptFolder(request.module().directory());
      return new ExploringGates(forks, kept, request.settings().get(Setting.EXPLORE_TIME), clock)
          .run(gate);
    }
    GateForks.Ran ran = forks.run(gate, request.settings().get(Setting.METER).kinds(), clock);
    return Scaling.Gate.of(gate.name().id(), ran.outcome(), ran.uncounted());
  }

  private Optional<Setting<?>> whatForbidsSkipping(PlannedGate gate) {
    if (request.settings().get(Setting.FAIL_ON_SKIP)) {
      return Optional.of(Setting.FAIL_ON_SKIP);
    }
    return Optional.<Setting<?>>of(Setting.REQUIRED_RESULTS)
        .filter(any -> plan.filters().requires(gate.name()));
  }
}
