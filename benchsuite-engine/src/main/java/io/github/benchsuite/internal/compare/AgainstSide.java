package io.github.benchsuite.internal.compare;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.git.Repository;
import io.github.benchsuite.internal.host.Code;
import io.github.benchsuite.internal.oldcode.CleanBuilds;
import io.github.benchsuite.internal.oldcode.TodaysBenchmarks;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.settings.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the old side for {@code against}. Today's suites run on the old code, so that a benchmark
 * which came with the change is judged too, and a changed one is not taken for changed speed.
 */
record AgainstSide(ModuleContext context, CleanBuilds builds) {
  private static final String OWN_BENCHMARK =
      "The old side ran its own benchmark of this id, which may do other work.";

  private static final String TESTS_DIFFER =
      "The test classes differ from those of that commit. Today's benchmarks run on both sides.";

  private static final String IN_MAIN =
      "Its class is in the main sources, so each side ran its own.";

  OldSide of(Reference.Dependency dependency) {
    OldSide side = new OldSide(dependency.toString(), dependency.version(), Optional.empty());
    Code swapped = benchmarks().onVersion(dependency);
    warnIfSame(side, swapped);
    noteOtherJars(side, swapped);
    OldSuites borrowed = borrow(side, swapped);
    addCounterparts(side, point -> todays(point, borrowed, swapped).stream());
    addMissing(side, borrowed);
    return side;
  }

  OldSide of(Reference.Commit reference) {
    Repository repository = builds.repository();
    String commit =
        reference.mergeBase()
            ? repository.mergeBase(reference.ref())
            : repository.commit(reference.ref());
    String label = Run.abbreviate(commit);
    String name = (reference.mergeBase() ? "the merge base with " : "") + reference.ref();
    OldSide side =
        new OldSide(
            commit.startsWith(name) ? "commit " + label : name + " (commit " + label + ")",
            label,
            Optional.of(commit));
    Optional<Code> old = builds.ofCommit(commit);
    if (old.isEmpty()) {
      side.warnings.add("That commit does not have this module, so every row is new.");
      side.lacksModule = true;
      return side;
    }
    warnIfSame(side, old.get());
    match(side, benchmarks().onCommit(commit, old.get()), old.get());
    return side;
  }

  /** Today's benchmark is the first choice for each row, and the commit's own the second. */
  private void match(OldSide side, TodaysBenchmarks.OnCommit fitted, Code old) {
    fitted.whyUnfit().ifPresent(side.warnings::add);
    OldSuites borrowed = borrow(side, fitted.code());
    Optional<OldSuites> own =
        Optional.of(old)
            .filter(code -> !code.hasSameTestsAs(context.code()))
            .map(code -> context.suitesOf(code, "old-own-"));
    own.ifPresent(any -> side.notes.add(TESTS_DIFFER));
    addCounterparts(
        side,
        point -> {
          String suite = point.suite().className();
          Stream<OldCounterpart> todays =
              todays(point, borrowed, fitted.code()).stream()
                  .filter(any -> !fitted.unfit().contains(suite));
          Stream<OldCounterpart> commits =
              own.flatMap(suites -> suites.sideOf(point)).stream()
                  .map(found -> new OldCounterpart(found, false, List.of(OWN_BENCHMARK)));
          return fitted.withNewCode().contains(suite)
              ? Stream.concat(commits, todays)
              : Stream.concat(todays, commits);
        });
    addMissing(side, own.orElse(borrowed));
  }

  private TodaysBenchmarks benchmarks() {
    return new TodaysBenchmarks(
        builds,
        context.code(),
        context.plan().points().stream().map(point -> point.suite().className()).collect(toSet()));
  }

  private void warnIfSame(OldSide side, Code old) {
    if (old.hasSameRestAs(context.code()) && old.hasSameTestsAs(context.code())) {
      side.warnings.add(
          "Both sides have the same classes and dependencies, so there is no change to find.");
    }
  }

  private void noteOtherJars(OldSide side, Code swapped) {
    Set<Path> todays = Set.copyOf(context.code().rest());
    String others =
        swapped.rest().stream()
            .filter(jar -> !todays.contains(jar))
            .map(jar -> String.valueOf(jar.getFileName()))
            .collect(joining(", "));
    if (!others.isEmpty()) {
      side.notes.add("Only the old side has " + others + ".");
    }
  }

  private void warnOfUnlinkedSuites(OldSide side, OldSuites borrowed) {
    borrowed.broken().stream()
        .filter(suite -> suite.failure().kind() == ForkFailure.Kind.UNLINKED)
        .forEach(
            suite ->
                side.warnings.add(
                    "No benchmark of today's "
                        + suite.type().name()
                        + " can run on the old code, because "
                        + suite.whyUnlinked()));
  }

  /** Asks old code that has today's benchmarks which of them it can run. */
  private OldSuites borrow(OldSide side, Code withTodaysTests) {
    OldSuites borrowed = context.suitesOf(withTodaysTests, "old-");
    warnOfUnlinkedSuites(side, borrowed);
    return borrowed;
  }

  private Optional<OldCounterpart> todays(PlannedPoint point, OldSuites borrowed, Code old) {
    boolean shared =
        isTestClass(point.suite()) || old.mainClasses().equals(context.code().mainClasses());
    return borrowed
        .sideOf(point)
        .map(found -> new OldCounterpart(found, true, shared ? List.of() : List.of(IN_MAIN)));
  }

  private void addCounterparts(
      OldSide side, Function<PlannedPoint, Stream<OldCounterpart>> counterparts) {
    for (PlannedPoint point : context.plan().points()) {
      side.counterparts.put(point.rowName().id(), counterparts.apply(point).toList());
    }
  }

  /**
   * Old code can be run at any point, so only a whole benchmark or a participant can be missing.
   */
  private void addMissing(OldSide side, OldSuites old) {
    Set<String> declared =
        context.plan().matches().rows().stream()
            .map(row -> row.name().idWithoutPoints())
            .collect(toSet());
    old.points().stream()
        .map(PlannedPoint::rowName)
        .filter(row -> !declared.contains(row.idWithoutPoints()) && context.expects(row))
        .forEach(row -> side.missing.put(row, Optional.empty()));
  }

  private boolean isTestClass(SuiteClass type) {
    return Files.exists(
        context.code().testClasses().resolve(type.className().replace('.', '/') + ".class"));
  }
}
