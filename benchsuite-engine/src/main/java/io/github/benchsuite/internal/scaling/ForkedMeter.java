package io.github.benchsuite.internal.scaling;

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

/** One meter of one gate. Its fork serves all the questions that it is asked. */
final class ForkedMeter implements Meter, AutoCloseable {
  private final GateFork fork;
  private final Set<String> uncounted = new TreeSet<>();

  ForkedMeter(GateFork fork) {
    this.fork = fork;
  }

  @Override
  public List<AxisReading> read(Role role, Load base) throws GateFailure {
    List<AxisReading> readings = readOnce(role, base);
    // By the clock, a runaway may be the machine's doing. Like any breach, it must repeat.
    boolean doubtful =
        fork.kind() == Kind.TIME
            && readings.stream()
                .anyMatch(reading -> reading.stopped() && reading.status() == Status.FAILED);
    return doubtful ? readOnce(role, base) : readings;
  }

  private List<AxisReading> readOnce(Role role, Load base) throws GateFailure {
    Reply.GateRead read = fork.ask(new ForkCommand.ReadGate(role, base), Reply.GateRead.class);
    uncounted.addAll(read.uncounted());
    if (read.readings().stream().anyMatch(AxisReading::stopped)) {
      // Only the end of its JVM is sure to stop it.
      close();
    }
    return read.readings();
  }

  @Override
  public Optional<Integer> firstDifference(Load load) throws GateFailure {
    return fork.ask(new ForkCommand.CompareOutputs(load), Reply.OutputsCompared.class)
        .firstDifference();
  }

  /** What was left out of the count, each with the reason. */
  Set<String> uncounted() {
    return uncounted;
  }

  @Override
  public void close() {
    fork.close();
  }
}
