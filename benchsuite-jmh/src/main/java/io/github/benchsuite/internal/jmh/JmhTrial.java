package io.github.benchsuite.internal.jmh;

import io.github.benchsuite.internal.timing.Background;
import io.github.benchsuite.internal.timing.OtherThreadsAllocation;
import io.github.benchsuite.internal.timing.ShortTurns;
import io.github.benchsuite.internal.timing.ThreadMeters;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.SingleShotResult;
import org.openjdk.jmh.runner.options.TimeValue;

/** One benchmark from its set-up to its tear-down, an iteration at a time. */
final class JmhTrial implements ShortTurns.Caller {
  /** Carries what the benchmark threw. */
  static final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    Failure(Throwable thrown) {
      super(thrown);
    }
  }

  /**
   * One iteration.
   *
   * @param nanos of all threads' calls, added up
   * @param shifts one for each thread, or none on an executor of the user's
   */
  private record Ran(
      long calls,
      double nanos,
      long wallNanos,
      List<Workers.Shift> shifts,
      Optional<Long> allocatedBytes) {
    long cpuNanos() {
      return shifts.stream().mapToLong(Workers.Shift::cpuNanos).sum();
    }

    /** Threads that wait for each other's core are part of what is measured. */
    Optional<Workers.Shift> alone() {
      return shifts.size() == 1 ? Optional.of(shifts.get(0)) : Optional.empty();
    }
  }

  /** An older JMH gives a single shot's whole time, however many operations it stands for. */
  private static final boolean SHOTS_ARE_DIVIDED =
      Stream.of(SingleShotResult.class.getConstructors())
          .anyMatch(constructor -> constructor.getParameterCount() == 5);

  private final BenchmarkParams benchmark;
  private final boolean counted;
  private final Handler handler;
  private final Background background = new Background();
  private final LongSupplier othersBytes = new OtherThreadsAllocation();
  private Optional<Integer> systemThreadId = Optional.empty();
  private boolean setUp;

  /** If it is counted, the benchmark is in single-shot mode, and a short turn is one shot. */
  JmhTrial(BenchmarkParams benchmark, boolean counted) throws ReflectiveOperationException {
    Workers.offerToJmh();
    this.benchmark = benchmark;
    this.counted = counted;
    this.handler = new Handler(benchmark);
  }

  Reply.Iterated iterate(ForkCommand.Iterate command) throws Exception {
    Ran ran =
        run(
            command.warmUp() ? benchmark.getWarmup() : benchmark.getMeasurement(),
            command.length().toNanos(),
            command.last());
    return new Reply.Iterated(
        ran.calls(),
        new Reply.Turn(
            List.of(Math.round(ran.nanos())),
            ran.wallNanos(),
            ran.allocatedBytes(),
            background.newCompileMillis(),
            background.newProcessCpuNanos() - ran.cpuNanos()));
  }

  /** JMH times by the wall clock, so the share that the thread waited for a core is taken off. */
  @Override
  public ShortTurns.Calls call(ForkCommand.TakeShortTurn turn) throws Exception {
    Ran ran = counted ? shoot(turn.loops()) : run(benchmark.getMeasurement(), turn.nanos(), false);
    return new ShortTurns.Calls(
        ran.calls(),
        Math.round(ran.nanos() * ran.alone().map(Workers.Shift::ownShare).orElse(1.0)),
        ran.alone().map(Workers.Shift::ownNanos).orElse(ran.wallNanos()),
        ran.cpuNanos(),
        ran.allocatedBytes());
  }

  @Override
  public Optional<Integer> systemThreadId() {
    return systemThreadId;
  }

  @Override
  public long ownThreadsCpuNanos() {
    return Workers.cpuNanos();
  }

  /** Only an iteration can tear a trial down, so this may take one more, as short as can be. */
  void end() throws Exception {
    if (setUp) {
      run(benchmark.getMeasurement(), 0, true);
    }
  }

  /** Runs so many of the benchmark's batches as one single shot. */
  private Ran shoot(long batches) throws Exception {
    IterationParams annotated = benchmark.getMeasurement();
    int size = Math.toIntExact(batches * annotated.getBatchSize());
    Ran shot =
        run(
            new IterationParams(annotated.getType(), annotated.getCount(), TimeValue.NONE, size),
            0,
            false);
    return new Ran(
        batches * shot.calls(),
        SHOTS_ARE_DIVIDED ? shot.nanos() : shot.nanos() / shot.calls(),
        shot.wallNanos(),
        shot.shifts(),
        shot.allocatedBytes());
  }

  private Ran run(IterationParams annotated, long nanos, boolean last) throws Exception {
    // In these modes a batch only divides the count. An older JMH rounds that down, even to 0.
    boolean dividesOnly =
        benchmark.getMode() == Mode.Throughput || benchmark.getMode() == Mode.AverageTime;
    int batch = dividesOnly ? annotated.getBatchSize() : 1;
    IterationParams iteration =
        new IterationParams(
            annotated.getType(),
            annotated.getCount(),
            TimeValue.nanoseconds(nanos),
            annotated.getBatchSize() / batch);
    long othersBefore = othersBytes.getAsLong();
    long start = System.nanoTime();
    IterationResult result = handler.run(iteration, last);
    long wallNanos = System.nanoTime() - start;
    long bytes = othersBytes.getAsLong() - othersBefore;
    setUp = !last;
    double score = result.getPrimaryResult().getScore();
    double nanosPerCall =
        batch * (benchmark.getMode() == Mode.Throughput ? benchmark.getThreads() / score : score);
    if (!Double.isFinite(nanosPerCall)) {
      throw new IllegalStateException("JMH gave the score " + score + ", which is no time");
    }
    long calls = Math.max(1, result.getMetadata().getMeasuredOps() / batch);
    List<Workers.Shift> shifts = Workers.takeShifts();
    // Threads also make calls that are not timed, while they wait for each other.
    double timedShare = (double) calls * batch / Math.max(1, result.getMetadata().getAllOps());
    bytes += shifts.stream().mapToLong(Workers.Shift::allocatedBytes).sum();
    Optional<Long> allocated = ThreadMeters.ifCounted(Math.round(timedShare * bytes));
    Ran ran = new Ran(calls, nanosPerCall * calls, wallNanos, shifts, allocated);
    systemThreadId = ran.alone().flatMap(Workers.Shift::systemThreadId);
    return ran;
  }
}
