package io.github.benchsuite.internal.measure.timed;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongToDoubleFunction;

/** A fork on a clock of its own, so that minutes of measuring take no time and never vary. */
final class SimulatedFork implements BatchTimer {
  private final LongToDoubleFunction nanosPerCallAt;
  private long timeoutNanos = Timeouts.DEFAULT.toNanos();
  private long compilingUntilNanos;
  private long compilationMillis = 250;
  private double compilersShare = 1;
  private double untimedNanosPerCall;
  private long now;

  /** Takes the cost of a call as a function of the nanoseconds that the fork has worked. */
  SimulatedFork(LongToDoubleFunction nanosPerCallAt) {
    this.nanosPerCallAt = nanosPerCallAt;
  }

  SimulatedFork timeout(Duration limit) {
    timeoutNanos = limit.toNanos();
    return this;
  }

  SimulatedFork compilingFor(Duration span) {
    compilingUntilNanos = span.toNanos();
    return this;
  }

  /** Has each compilation take so long, on such a share of a core. */
  SimulatedFork inCompilationsOf(Duration length, double shareOfACore) {
    compilationMillis = length.toMillis();
    compilersShare = shareOfACore;
    return this;
  }

  SimulatedFork buildingEachInputFor(double nanos) {
    untimedNanosPerCall = nanos;
    return this;
  }

  Duration elapsed() {
    return Duration.ofNanos(now);
  }

  @Override
  public Reply.Turn takeTurn(int batches, long loops) {
    long start = now;
    List<Long> batchNanos = new ArrayList<>();
    for (int i = 0; i < batches; i++) {
      long nanos = Math.round(nanosPerCallAt.applyAsDouble(now) * loops);
      batchNanos.add(nanos);
      now += nanos + Math.round(untimedNanosPerCall * loops);
    }
    assertThat(now).as("the time worked, against the timeout").isLessThan(timeoutNanos);
    long compiling = Math.max(0, Math.min(now, compilingUntilNanos) - start);
    long compiled = compiledMillisBy(now) - compiledMillisBy(start);
    return new Reply.Turn(
        batchNanos,
        now - start,
        Optional.empty(),
        compiled,
        Math.round(compilersShare * compiling));
  }

  @Override
  public long nanosLeft() {
    return timeoutNanos - now;
  }

  /** A JVM counts a compilation once it is finished. */
  private long compiledMillisBy(long nanos) {
    return nanos >= compilingUntilNanos
        ? compilingUntilNanos / 1_000_000
        : nanos / 1_000_000 / compilationMillis * compilationMillis;
  }
}
