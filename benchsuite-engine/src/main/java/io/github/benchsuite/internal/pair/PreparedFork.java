package io.github.benchsuite.internal.pair;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.fork.Affinity;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A fork with its benchmark prepared, which knows its side when it fails. */
final class PreparedFork implements PairedFork, AutoCloseable {
  private final Side side;
  private final boolean baseline;
  private final int number;
  private @Nullable Fork running;
  private List<String> warnings = List.of();

  /** Nothing runs before {@link #launch}. The number names its log. */
  PreparedFork(Side side, boolean baseline, int number) {
    this.side = side;
    this.baseline = baseline;
    this.number = number;
  }

  /** Starts the JVM. None of the user's code runs yet. */
  void launch() throws SideFailure {
    try {
      running = side.driver().start(number);
    } catch (ForkFailure failure) {
      throw new SideFailure(baseline, failure);
    }
  }

  /** Builds the benchmark's fixture. */
  void prepare() throws SideFailure {
    try {
      warnings = side.driver().prepare(fork());
    } catch (ForkFailure failure) {
      running = null;
      throw new SideFailure(baseline, failure);
    }
  }

  /** What is doubtful about this JVM. */
  List<String> warnings() {
    return warnings;
  }

  @Override
  public Reply.ShortTurn takeTurn(ForkCommand.TakeShortTurn turn) throws SideFailure {
    return ask(turn, Reply.ShortTurn.class);
  }

  @Override
  public Reply.Vitals vitals() throws SideFailure {
    return ask(new ForkCommand.ReadVitals(), Reply.Vitals.class);
  }

  @Override
  public long nanosLeft() {
    return fork().timeLeft().toNanos();
  }

  /**
   * Cores differ in speed from one second to the next, so both sides had better use the same.
   * Returns whether they now do.
   */
  boolean shareCoreWith(PreparedFork other) throws SideFailure {
    Optional<Integer> ours = vitals().systemThreadId();
    Optional<Integer> theirs = other.vitals().systemThreadId();
    Optional<String> core = theirs.flatMap(any -> ours).flatMap(id -> Affinity.coreOf(fork(), id));
    if (core.isPresent()) {
      Affinity.pin(fork(), ours.orElseThrow(), core.get());
      Affinity.pin(other.fork(), theirs.orElseThrow(), core.get());
    }
    return core.isPresent();
  }

  void finish() throws SideFailure {
    try (Fork fork = fork()) {
      running = null;
      fork.finish();
    } catch (ForkFailure failure) {
      throw new SideFailure(baseline, failure);
    }
  }

  /** When the other side has failed, this one still closes its fixture, and so leaves no litter. */
  @Override
  public void close() {
    try {
      if (running != null) {
        finish();
      }
    } catch (SideFailure secondToFail) {
      // The first failure is the one to report.
    }
  }

  private <R extends Reply> R ask(ForkCommand command, Class<R> expected) throws SideFailure {
    try {
      return fork().ask(command, expected);
    } catch (ForkFailure failure) {
      running = null;
      throw new SideFailure(baseline, failure);
    }
  }

  private Fork fork() {
    return requireNonNull(running);
  }
}
