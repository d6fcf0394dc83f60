package io.github.benchsuite.internal.scaling;

import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.HotSpot;
import io.github.benchsuite.internal.gate.Shape;
import io.github.benchsuite.internal.gate.ShapeMeter;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Counts an exploring gate's function in a fork. After one that hung or died, it starts another.
 */
final class ForkedShapeMeter implements ShapeMeter {
  /** Code that spins is stopped by its count, so this is only for code that waits. */
  private static final Duration LEAST_TIME = Duration.ofSeconds(5);

  /** Several times what a unit of work takes on a slow machine. */
  private static final long NANOS_PER_UNIT = 50;

  private final GateFork fork;

  /** What any of the forks did not count. */
  private final Set<String> uncounted = new TreeSet<>();

  ForkedShapeMeter(GateFork fork) {
    this.fork = fork;
  }

  Examples runExamples() throws GateFailure {
    return fork.ask(new ForkCommand.RunExamples(), Reply.ExamplesRun.class).examples();
  }

  /** Fails if the inputs so far have left the function rejecting any, which would look fast. */
  void checkExamples(long units) throws GateFailure {
    try {
      ask(new ForkCommand.RepeatExamples(), Reply.Done.class, units);
    } catch (GateFailure failure) {
      throw new GateFailure(
          failure.cause()
              + " It took its examples before the search, so another input has changed its state."
              + " Reset that in beforePass.");
    }
  }

  /** What may have worked for the function without being counted. */
  List<String> uncounted() throws GateFailure {
    uncounted.addAll(ask(new ForkCommand.ListUncounted(), Reply.Uncounted.class, 0).reasons());
    return List.copyOf(uncounted);
  }

  @Override
  public Screening screen(Shape shape, int n, long limit) throws GateFailure {
    Reply.ShapeScreened reply =
        ask(new ForkCommand.ScreenShape(shape, n, limit), Reply.ShapeScreened.class, limit);
    uncounted.addAll(reply.uncounted());
    Screening counts = reply.screening();
    if (counts.large() >= limit) {
      endIfDamaged(limit);
    }
    return counts;
  }

  @Override
  public Call count(Shape shape, int n, long limit) throws GateFailure {
    Reply.ShapeCounted reply =
        ask(new ForkCommand.CountShape(shape, n, limit), Reply.ShapeCounted.class, limit);
    uncounted.addAll(reply.uncounted());
    Call call = reply.call();
    if (call.stopped() || call.overflow().isPresent()) {
      endIfDamaged(limit);
    }
    return call;
  }

  @Override
  public List<HotSpot> locate(Shape shape, Sampled base, Sampled scaled) throws GateFailure {
    ForkCommand find = new ForkCommand.FindHotSpots(shape, base, scaled);
    List<HotSpot> spots = ask(find, Reply.HotSpotsFound.class, 10 * scaled.limit()).spots();
    endIfDamaged(scaled.limit());
    return spots;
  }

  /** An error of ours may have left the function's state half changed, which is not its fault. */
  private void endIfDamaged(long units) {
    try {
      checkExamples(units);
    } catch (GateFailure damaged) {
      fork.close();
    }
  }

  private <R extends Reply> R ask(ForkCommand command, Class<R> expected, long units)
      throws GateFailure {
    if (!fork.isRunning()) {
      runExamples();
    }
    return fork.ask(command, expected, LEAST_TIME.plusNanos(NANOS_PER_UNIT * units));
  }
}
