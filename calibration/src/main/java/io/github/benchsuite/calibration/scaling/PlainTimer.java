package io.github.benchsuite.calibration.scaling;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.benchsuite.Bencher;
import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.metering.GateSpec;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Times one of {@link Clean}'s functions by the wall clock, in a fork that {@link #ask} started.
 */
final class PlainTimer {
  private static final String GATE = "gate";

  private final GateSpec<?> gate =
      GateSpec.inside(requireNonNull(Clean.gates().get(System.getProperty(GATE))));

  @SuppressWarnings("UnusedVariable")
  private volatile @Nullable Object result;

  /** Runs a bencher that uses this class in a new fork, and returns its metrics. */
  static Map<String, Double> ask(OwnForks forks, Bencher bencher, String gate) throws ForkFailure {
    List<String> arguments = new ArrayList<>(JvmFlags.heap(forks.jvm(), List.of()));
    arguments.add("-D" + GATE + "=" + gate);
    try (Fork fork = forks.launcher().start(bencher.id(), 1, arguments, Timeouts.DEFAULT)) {
      fork.ask(
          new ForkCommand.Prepare(bencher.getClass().getName(), bencher.id(), Optional.empty()),
          Reply.Prepared.class);
      return fork.ask(new ForkCommand.RunBencher(), Reply.Benched.class).metrics().stream()
          .collect(toMap(metric -> metric.name(), metric -> metric.value()));
    }
  }

  Load base() {
    return gate.base();
  }

  /** The nanoseconds of the fastest base pass among those that start within so many. */
  long fastestWithin(long nanos) throws Exception {
    long fastest = Long.MAX_VALUE;
    for (long start = System.nanoTime(); System.nanoTime() - start < nanos; ) {
      fastest = Math.min(fastest, pass(base()));
    }
    return fastest;
  }

  long pass(Load load) throws Exception {
    return pass(gate, load);
  }

  private <T> long pass(GateSpec<T> spec, Load load) throws Exception {
    List<T> inputs = new ArrayList<>();
    for (int i = 0; i < load.count(); i++) {
      inputs.add(spec.generator().generate(i, load.size()));
    }
    spec.reset().run();
    long start = System.nanoTime();
    for (T input : inputs) {
      result = spec.function().apply(input);
    }
    return System.nanoTime() - start;
  }
}
