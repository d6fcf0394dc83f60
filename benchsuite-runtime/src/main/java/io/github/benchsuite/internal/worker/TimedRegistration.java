package io.github.benchsuite.internal.worker;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.Operation;
import io.github.benchsuite.ScaleAxis;
import io.github.benchsuite.TimedOptions;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.Point;
import io.github.benchsuite.internal.timing.Stopwatch;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A benchmark from {@code measure} or {@code sweep}. */
final class TimedRegistration<T extends @Nullable Object> extends Registration
    implements TimedOptions {
  private static final int MAX_THREADS = 1_024;

  private final Function<Optional<Point>, Callable<? extends T>> fixtureAt;
  private final Operation<T> operation;
  private Declaration.Mode mode = Declaration.Mode.STEADY;
  private int threads = 1;
  private boolean freshInput;
  private boolean exclusive;

  TimedRegistration(
      String name,
      Optional<ScaleAxis> axis,
      Function<Optional<Point>, Callable<? extends T>> fixtureAt,
      Operation<T> operation) {
    super(name, axis);
    this.fixtureAt = fixtureAt;
    this.operation = requireNonNull(operation, "operation");
  }

  Stopwatch prepare(Optional<Point> point) throws Exception {
    Callable<? extends T> fixture = fixtureAt.apply(point);
    return freshInput
        ? Stopwatch.<T>withFreshInputs(fixture, operation, threads)
        : Stopwatch.<T>withSharedInput(fixture, operation, threads);
  }

  @Override
  Declaration declaration() {
    return declaration(mode, threads, exclusive);
  }

  @Override
  public TimedOptions freshInput() {
    // Without a fixture there is nothing to build anew.
    freshInput = !(operation instanceof CallableOperation);
    return this;
  }

  @Override
  public TimedOptions timeout(Duration limit) {
    setTimeout(limit);
    return this;
  }

  @Override
  public TimedOptions jvmArgs(String... arguments) {
    addJvmArgs(arguments);
    return this;
  }

  @Override
  public TimedOptions threads(int count) {
    if (count < 1 || count > MAX_THREADS) {
      throw refusal("asks for " + count + " threads. Use 1 to " + MAX_THREADS);
    }
    threads = count;
    return this;
  }

  @Override
  public TimedOptions singleShot() {
    mode = Declaration.Mode.SINGLE_SHOT;
    return this;
  }

  @Override
  public TimedOptions exclusive() {
    exclusive = true;
    return this;
  }
}
