package io.github.benchsuite.internal.scaling;

import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.gate.Status;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One meter of one gate. Its fork is started when needed, and serves all questions that follow. */
final class ForkedMeter implements Meter, AutoCloseable {
  /** Starts the n-th fork. */
  interface Starter {
    Fork start(int number) throws ForkFailure;
  }

  private final Starter starter;
  private final ForkCommand.PrepareGate prepare;
  private final Set<String> uncounted = new TreeSet<>();
  private @Nullable Fork fork;
  private int forksStarted;

  ForkedMeter(Starter starter, ForkCommand.PrepareGate prepare) {
    this.starter = starter;
    this.prepare = prepare;
  }

  @Override
  public List<AxisReading> read(Role role, Load base) throws GateFailure {
    List<AxisReading> readings = readOnce(role, base);
    // By the clock, a runaway may be the machine's doing. Like any breach, it must repeat.
    boolean doubtful =
        prepare.meter() == Kind.TIME
            && readings.stream()
                .anyMatch(reading -> reading.stopped() && reading.status() == Status.FAILED);
    return doubtful ? readOnce(role, base) : readings;
  }

  private List<AxisReading> readOnce(Role role, Load base) throws GateFailure {
    Reply.GateRead read = ask(new ForkCommand.ReadGate(role, base), Reply.GateRead.class);
    uncounted.addAll(read.uncounted());
    if (read.readings().stream().anyMatch(AxisReading::stopped)) {
      // Only the end of its JVM is sure to stop it.
      close();
    }
    return read.readings();
  }

  @Override
  public Optional<Integer> firstDifference(Load load) throws GateFailure {
    return ask(new ForkCommand.CompareOutputs(load), Reply.OutputsCompared.class).firstDifference();
  }

  /** What was left out of the count, each with the reason. */
  Set<String> uncounted() {
    return uncounted;
  }

  @Override
  public void close() {
    if (fork != null) {
      fork.close();
      fork = null;
    }
  }

  private <R extends Reply> R ask(ForkCommand command, Class<R> expected) throws GateFailure {
    try {
      if (fork == null) {
        fork = starter.start(++forksStarted);
        fork.quoteNoOutput();
        fork.ask(prepare, Reply.Prepared.class);
      }
      return fork.ask(command, expected);
    } catch (ForkFailure failure) {
      close();
      throw new GateFailure(failure.cause());
    }
  }
}
