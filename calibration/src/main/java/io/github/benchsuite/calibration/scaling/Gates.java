package io.github.benchsuite.calibration.scaling;

import io.github.benchsuite.Suite;
import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.declare.GateDeclaration;
import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.files.KeptFolder;
import io.github.benchsuite.internal.files.TempFolder;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.gate.GateResult;
import io.github.benchsuite.internal.gate.GateTerms;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.host.Harness;
import io.github.benchsuite.internal.plan.PlannedGate;
import io.github.benchsuite.internal.results.Scaling;
import io.github.benchsuite.internal.scaling.ExploringGates;
import io.github.benchsuite.internal.scaling.GateForks;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Runs the gates of this package's suites, at any base, as the plugin would. */
record Gates(OwnForks forks) {
  /** The small fixture on which a clock is known to miss a quadratic. */
  static final Load SMALL = new Load(20, 125);

  static final Load DEFAULT = new Load(20, 500);

  /** A gate as its suite declares it, with no findings to remember. */
  record Ready(GateForks forks, PlannedGate gate) {
    String name() {
      return gate.declaration().name();
    }

    /** Runs it on the work meter, at the default settings. */
    Scaling.Gate count() {
      return count(OwnForks.SETTINGS.get(Setting.EXPLORE_TIME));
    }

    Scaling.Gate count(Duration exploreTime) {
      if (!gate.declaration().explores()) {
        GateForks.Ran ran = forks.run(gate, List.of(Meter.Kind.WORK), Clock.systemUTC());
        return Scaling.Gate.of(name(), ran.outcome(), ran.uncounted());
      }
      try (TempFolder module = TempFolder.named("explore")) {
        KeptFolder kept = new KeptFolder(module.path());
        return new ExploringGates(forks, kept, exploreTime, Clock.systemUTC()).run(gate);
      }
    }
  }

  /** Without the self-check, if the gate has one. */
  GateResult run(Class<? extends Suite> suite, String name, Load base, Meter.Kind... meters) {
    return run(
        suite, new GateDeclaration(name, base, false, 0, GateTerms.NONE, Optional.empty()), meters);
  }

  GateResult run(Class<? extends Suite> suite, GateDeclaration declaration, Meter.Kind... meters) {
    PlannedGate gate = new PlannedGate(new SuiteClass(suite.getName()), declaration);
    return gateForks().run(gate, List.of(meters), Clock.systemUTC()).outcome();
  }

  /** Returns the gates that a suite declares. */
  List<Ready> gatesOf(String suite) throws ForkFailure {
    try (Fork fork = forks.launcher().start("listing", 1, List.of(), Timeouts.DEFAULT)) {
      return fork.ask(new ForkCommand.ListSuite(suite), Reply.Listed.class).gates().stream()
          .map(declared -> new Ready(gateForks(), new PlannedGate(new SuiteClass(suite), declared)))
          .toList();
    }
  }

  private GateForks gateForks() {
    return new GateForks(
        forks.launcher(), forks.jvm(), Harness.onThisClasspath().agent(), Optional.empty());
  }
}
