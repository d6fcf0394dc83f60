package io.github.benchsuite.internal.jmh;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.timing.ShortTurns;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import io.github.benchsuite.internal.worker.ThisJvm;
import io.github.benchsuite.internal.worker.Worker;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Carries out commands on JMH classes, and remembers the benchmark that was prepared. */
final class JmhWorker implements Worker {
  private final Thread listener;
  private @Nullable Stubs stubs;
  private @Nullable JmhTrial trial;
  private @Nullable ShortTurns shortTurns;

  JmhWorker(Thread listener) {
    this.listener = listener;
  }

  @Override
  public Reply obey(ForkCommand command) throws Throwable {
    try {
      return carryOut(command);
    } catch (JmhTrial.Failure failure) {
      throw requireNonNull(failure.getCause());
    }
  }

  private Reply carryOut(ForkCommand command) throws Throwable {
    if (command instanceof ForkCommand.TakeShortTurn turn) {
      return shortTurns().take(turn);
    } else if (command instanceof ForkCommand.ReadVitals) {
      return shortTurns().vitals();
    } else if (command instanceof ForkCommand.Iterate iteration) {
      return requireNonNull(trial).iterate(iteration);
    } else if (command instanceof ForkCommand.PrepareJmh prepare) {
      ListEntry entry = ListEntry.parse(prepare.entry());
      entry.requireEagerResult(ClassFiles.load(prepare.className()));
      trial =
          new JmhTrial(
              (prepare.counted() ? entry.counted() : entry).params(prepare.parameters()),
              prepare.counted());
      return ThisJvm.prepared();
    } else if (command instanceof ForkCommand.Close) {
      if (trial != null) {
        trial.end();
      }
      trial = null;
      shortTurns = null;
      return new Reply.Closed();
    } else if (command instanceof ForkCommand.Classify classify) {
      return new ClassFiles().classify(classify.classNames());
    } else if (command instanceof ForkCommand.ListSuite list) {
      requireSupportedJmh();
      return new Reply.Listed(
          ListEntry.declarations(
              Generated.from(list.className()).entries(), new BenchmarkClass(list.className())),
          List.of(),
          List.of());
    } else if (command instanceof ForkCommand.GenerateStubs generate) {
      requireSupportedJmh();
      stubs = new Stubs(generate.className());
      return new Reply.StubsGenerated(stubs.digest(), stubs.jvmArgs(generate.neighbours()));
    } else if (command instanceof ForkCommand.CompileStubs compile) {
      requireNonNull(stubs).compile(compile.folder());
      return new Reply.Done();
    }
    throw new IllegalArgumentException("Not a command for JMH: " + command);
  }

  private ShortTurns shortTurns() {
    if (shortTurns == null) {
      shortTurns = new ShortTurns(requireNonNull(trial), listener);
    }
    return shortTurns;
  }

  /** That method came with the constructor which we call. A shaded JMH may not know its version. */
  private static void requireSupportedJmh() {
    if (Stream.of(BenchmarkParams.class.getMethods())
        .noneMatch(method -> method.getName().equals("getVmName"))) {
      throw new UnsupportedOperationException("This JMH is older than 1.21. Use a newer jmh-core");
    }
  }
}
