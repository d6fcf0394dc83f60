package io.github.benchsuite.internal.worker;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.BenchResult;
import io.github.benchsuite.Bencher;
import io.github.benchsuite.BencherOptions;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.declare.Point;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A benchmark that measures itself. */
final class BencherRegistration extends Registration implements BencherOptions {
  private final Bencher bencher;

  BencherRegistration(Bencher bencher) {
    super(
        bencher.id(),
        requireNonNull(bencher.scaleAxis(), "scaleAxis() returned null, not Optional.empty()"));
    this.bencher = bencher;
  }

  String className() {
    return bencher.getClass().getName();
  }

  Reply.Benched run(Optional<Point> point) throws Exception {
    BenchResult result = point.isPresent() ? bencher.runAt(point.get().value()) : bencher.run();
    requireNonNull(result, "The bencher returned null, not a BenchResult");
    List<Reply.Metric> metrics = new ArrayList<>();
    result
        .metrics()
        .forEach(
            (key, value) -> metrics.add(new Reply.Metric(key, value, result.isHigherBetter(key))));
    return new Reply.Benched(metrics);
  }

  @Override
  Declaration declaration() {
    return declaration(Declaration.Mode.BENCHER, 1, false);
  }

  @Override
  public BencherOptions timeout(Duration limit) {
    setTimeout(limit);
    return this;
  }

  @Override
  public BencherOptions jvmArgs(String... arguments) {
    addJvmArgs(arguments);
    return this;
  }
}
