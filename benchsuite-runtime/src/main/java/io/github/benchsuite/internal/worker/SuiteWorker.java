package io.github.benchsuite.internal.worker;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.driving.TaskDriver;
import io.github.benchsuite.internal.timing.ShortTurns;
import io.github.benchsuite.internal.timing.Stopwatch;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries out commands on suites, and remembers the benchmark that was prepared. */
final class SuiteWorker implements Worker {
  private final Thread listener;
  private final Consumer<Reply> controller;
  private @Nullable Stopwatch stopwatch;
  private @Nullable ShortTurns shortTurns;
  private @Nullable Callable<Reply.Benched> bencher;

  private @Nullable GateWorker gate;
  private @Nullable TaskRegistration<?> tasks;
  private volatile @Nullable TaskDriver<?> driver;

  SuiteWorker(Thread listener, Consumer<Reply> controller) {
    this.listener = listener;
    this.controller = controller;
  }

  @Override
  public Reply obey(ForkCommand command) throws Throwable {
    if (command instanceof ForkCommand.TakeTurn turn) {
      return requireNonNull(stopwatch).takeTurn(turn.batches(), turn.loops());
    } else if (command instanceof ForkCommand.TakeShortTurn turn) {
      return shortTurns().take(turn);
    } else if (command instanceof ForkCommand.ReadVitals) {
      return shortTurns().vitals();
    } else if (command instanceof ForkCommand.Prepare prepare) {
      return prepare(prepare);
    } else if (command instanceof ForkCommand.RunBencher) {
      return requireNonNull(bencher).call();
    } else if (command instanceof ForkCommand.RunTasks run) {
      driver = requireNonNull(tasks).driver(run, controller);
      driver.run();
      return new Reply.Done();
    } else if (command instanceof ForkCommand.CompleteTasks complete) {
      requireNonNull(driver).complete(complete);
      return new Reply.Done();
    } else if (command instanceof ForkCommand.PrepareGate prepare) {
      gate = new GateWorker(prepare);
      return ThisJvm.prepared();
    } else if (command instanceof ForkCommand.Close) {
      return close();
    } else if (command instanceof ForkCommand.Describe describe) {
      return ThisJvm.described(describe.options());
    } else if (command instanceof ForkCommand.Classify classify) {
      return SuiteLoader.classify(classify.classNames());
    } else if (command instanceof ForkCommand.ListSuite list) {
      return SuiteLoader.register(list.className()).listing();
    } else if (gate != null) {
      return gate.obey(command);
    }
    throw new IllegalArgumentException("Not a command for the worker: " + command);
  }

  @Override
  public void stop() {
    Optional.ofNullable(driver).ifPresent(TaskDriver::stop);
  }

  private Reply prepare(ForkCommand.Prepare command) throws Throwable {
    Registration found = SuiteLoader.register(command.className()).find(command.benchmark());
    if (found instanceof TimedRegistration<?> timed) {
      stopwatch = timed.prepare(command.point());
    } else if (found instanceof BencherRegistration own) {
      bencher = () -> own.run(command.point());
    } else if (found instanceof TaskRegistration<?> registered) {
      tasks = registered;
    }
    return ThisJvm.prepared();
  }

  private ShortTurns shortTurns() {
    if (shortTurns == null) {
      shortTurns = requireNonNull(stopwatch).shortTurns(listener);
    }
    return shortTurns;
  }

  private Reply close() throws Exception {
    if (stopwatch != null) {
      stopwatch.close();
    }
    stopwatch = null;
    shortTurns = null;
    return new Reply.Closed();
  }
}
