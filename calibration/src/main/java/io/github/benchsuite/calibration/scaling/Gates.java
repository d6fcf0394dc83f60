package io.github.benchsuite.calibration.scaling;

import io.github.benchsuite.Suite;
import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.agent.Agent;
import io.github.benchsuite.internal.declare.GateDeclaration;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.gate.GateResult;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.plan.PlannedGate;
import io.github.benchsuite.internal.scaling.GateForks;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** Runs the gates of this package's suites, at any base, as the plugin would. */
record Gates(OwnForks forks) {
  /** The small fixture on which a clock is known to miss a quadratic. */
  static final Load SMALL = new Load(20, 125);

  static final Load DEFAULT = new Load(20, 500);

  /** Without the self-check, if the gate has one. */
  GateResult run(Class<? extends Suite> suite, String name, Load base, Meter.Kind... meters) {
    return run(suite, new GateDeclaration(name, base, false, Optional.empty()), meters);
  }

  GateResult run(Class<? extends Suite> suite, GateDeclaration declaration, Meter.Kind... meters) {
    Path agent =
        Path.of(
            URI.create(Agent.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    PlannedGate gate = new PlannedGate(new SuiteClass(suite.getName()), declaration);
    return new GateForks(forks.launcher(), forks.jvm(), agent, Optional.empty())
        .run(gate, List.of(meters), Clock.systemUTC())
        .outcome();
  }
}
