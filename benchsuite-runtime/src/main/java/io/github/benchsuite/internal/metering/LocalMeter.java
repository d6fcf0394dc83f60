package io.github.benchsuite.internal.metering;

import io.github.benchsuite.PerfContract;
import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.gate.Status;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A meter that runs the gate's code in this JVM. */
public final class LocalMeter implements Meter {
  private final GateSpec<?> gate;
  private final Kind kind;
  private final Optional<Duration> timeout;
  private List<String> uncounted = List.of();

  /** The timeout is for each question that it is asked. */
  public LocalMeter(GateSpec<?> gate, Kind kind, Optional<Duration> timeout) {
    this.gate = gate;
    this.kind = kind;
    this.timeout = timeout;
  }

  @Override
  public List<AxisReading> read(Role role, Load base) throws GateFailure {
    Map<GateAxis, AxisReading> readings = new ConcurrentHashMap<>();
    Consumer<AxisReading> keep = reading -> readings.put(reading.axis(), reading);
    Watchdog watchdog = new Watchdog(timeout);
    try {
      uncounted =
          watchdog.run(
              () ->
                  kind == Kind.WORK
                      ? count(role, base, watchdog, keep)
                      : time(role, base, watchdog, keep));
    } catch (Watchdog.Runaway runaway) {
      keep.accept(runaway.reading);
    }
    return Stream.of(GateAxis.values())
        .map(
            axis ->
                readings.getOrDefault(
                    axis, AxisReading.skipped(axis, kind, AxisReading.Reason.NOT_REACHED)))
        .toList();
  }

  @Override
  public Optional<Integer> firstDifference(Load load) throws GateFailure {
    try {
      return new Watchdog(timeout).run(() -> compareOutputs(load));
    } catch (Watchdog.Runaway e) {
      throw new IllegalStateException("No pass was being watched", e);
    }
  }

  /** What to print in place of something that another thread threw, which may quote an input. */
  public static GateFailure uncaught(Throwable thrown) {
    return Pass.failure("another thread", thrown);
  }

  /** What the latest reading left out of its count, each with the reason. */
  public List<String> uncounted() {
    return uncounted;
  }

  private List<String> count(Role role, Load base, Watchdog watchdog, Consumer<AxisReading> keep)
      throws GateFailure, InterruptedException {
    WorkMeter meter = new WorkMeter(gate, role, base, watchdog);
    meter.read(keep);
    return meter.uncounted();
  }

  private List<String> time(Role role, Load base, Watchdog watchdog, Consumer<AxisReading> keep)
      throws GateFailure, IOException, InterruptedException {
    try (PassTimer timer = new PassTimer(gate, role, base, watchdog)) {
      UnseenInputs unseen =
          new UnseenInputs(
              base,
              PerfContract.CEILING.value(),
              load -> timer.beyondBase(GateAxis.SIZE, load).ownNanos());
      for (AxisReading reading : TimeMeter.read(timer)) {
        boolean mayHideABreach =
            reading.axis() == GateAxis.SIZE && reading.status() == Status.PASSED;
        keep.accept(mayHideABreach ? unseen.breach(reading).orElse(reading) : reading);
      }
    }
    return List.of();
  }

  /** Each gets a whole pass and inputs of its own, since either may keep state or change them. */
  private Optional<Integer> compareOutputs(Load load) throws GateFailure {
    List<@Nullable Object> expected = new Pass<>(gate, Role.REAL, load).outputs();
    List<@Nullable Object> actual = new Pass<>(gate, Role.TWIN, load).outputs();
    try {
      for (int i = 0; i < load.count(); i++) {
        if (!gate.equality().test(expected.get(i), actual.get(i))) {
          return Optional.of(i);
        }
      }
    } catch (Throwable thrown) {
      throw Pass.failure("the comparison of outputs", thrown);
    }
    return Optional.empty();
  }
}
