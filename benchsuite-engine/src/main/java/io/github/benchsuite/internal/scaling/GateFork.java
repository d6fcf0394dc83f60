package io.github.benchsuite.internal.scaling;

import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The fork for one meter of one gate. It is started when needed, and again after it has ended. */
final class GateFork implements AutoCloseable {
  /** Starts the n-th fork. */
  interface Starter {
    Fork start(int number) throws ForkFailure;
  }

  private final Starter starter;
  private final ForkCommand.PrepareGate prepare;
  private @Nullable Fork fork;
  private int forksStarted;

  GateFork(Starter starter, ForkCommand.PrepareGate prepare) {
    this.starter = starter;
    this.prepare = prepare;
  }

  Meter.Kind kind() {
    return prepare.meter();
  }

  boolean isRunning() {
    return fork != null;
  }

  /** Asks within the gate's timeout, which is for all questions to one fork together. */
  <R extends Reply> R ask(ForkCommand command, Class<R> expected) throws GateFailure {
    try {
      return running().ask(command, expected);
    } catch (ForkFailure failure) {
      close();
      throw new GateFailure(failure.cause());
    }
  }

  /** Asks a question that has a time of its own. */
  <R extends Reply> R ask(ForkCommand command, Class<R> expected, Duration time)
      throws GateFailure {
    try {
      running().allow(time);
      return running().ask(command, expected);
    } catch (ForkFailure failure) {
      close();
      throw new GateFailure(failure.kind() == ForkFailure.Kind.TIMEOUT ? "hung." : failure.cause());
    }
  }

  @Override
  public void close() {
    if (fork != null) {
      fork.close();
      fork = null;
    }
  }

  private Fork running() throws ForkFailure {
    if (fork == null) {
      fork = starter.start(++forksStarted);
      fork.quoteNoOutput();
      fork.ask(prepare, Reply.Prepared.class);
    }
    return fork;
  }
}
