package io.github.benchsuite.internal.compare;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.oldcode.Code;
import io.github.benchsuite.internal.oldcode.OldCode;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.plan.RowName;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.settings.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the old side for {@code against}. Today's suites run on the old code, so that a benchmark
 * which came with the change is judged too, and a changed one is not taken for changed speed.
 */
record AgainstSide(Today today, OldCode oldCode) {
  private static final String OWN_BENCHMARK =
      "The old side ran its own benchmark of this id, which may do other work.";

  private static final String IN_MAIN =
      "Its class is in the main sources, so each side ran its own.";

  OldSide of(Reference.Dependency dependency) {
    OldSide side = new OldSide(dependency.toString(), dependency.version(), Optional.empty());
    Code swapped = new Code(today.code().testClasses(), oldCode.builds().swap(dependency));
    warnIfSame(side, swapped);
    noteOtherJars(side, swapped);
    match(side, swapped, Optional.empty());
    return side;
  }

  OldSide of(Reference.Commit reference) {
    String commit = oldCode.resolve(reference);
    String label = Run.abbreviate(commit);
    String name = (reference.mergeBase() ? "the merge base with " : "") + reference.ref();
    OldSide side =
        new OldSide(
            commit.startsWith(name) ? "commit " + label : name + " (commit " + label + ")",
            label,
            Optional.of(commit));
    Optional<Code> old = oldCode.at(commit);
    if (old.isEmpty()) {
      side.warnings.add("That commit does not have this module, so every row is new.");
      return side;
    }
    warnIfSame(side, old.get());
    Optional<OldSuites> own =
        old.filter(code -> !code.hasSameTestsAs(today.code()))
            .map(code -> today.suitesOf(code, "old-own-"));
    own.ifPresent(
        suites ->
            side.notes.add(
                "The test classes differ from those of that commit. Today's run on both sides."));
    List<Path> rest =
        Stream.concat(old.get().rest().stream(), oldCode.builds().testLibraries().stream())
            .toList();
    match(side, new Code(today.code().testClasses(), rest), own);
    return side;
  }

  private void warnIfSame(OldSide side, Code old) {
    if (old.hasSameRestAs(today.code())) {
      side.warnings.add(
          "Both sides have the same main classes and dependencies, so there is no change to find.");
    }
  }

  private void noteOtherJars(OldSide side, Code swapped) {
    Set<Path> todays = Set.copyOf(today.code().rest());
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
                        + suite.type().simpleName()
                        + " can run on the old code, because "
                        + whyUnlinked(suite.type())));
  }

  private String whyUnlinked(SuiteClass type) {
    return today.plan().points().stream()
            .anyMatch(point -> point.isJmh() && point.suite().equals(type))
        ? "a field or a signature of its class needs new code."
        : "its register method needs new code. A method reference does that, where a lambda would not.";
  }

  private void match(OldSide side, Code withTodaysTests, Optional<OldSuites> own) {
    OldSuites borrowed = today.suitesOf(withTodaysTests, "old-");
    boolean sameMain = withTodaysTests.rest().get(0).equals(today.code().rest().get(0));
    warnOfUnlinkedSuites(side, borrowed);
    for (PlannedPoint point : today.plan().points()) {
      Optional<Rival> first =
          borrowed
              .sideOf(point)
              .map(
                  old ->
                      new Rival(
                          old,
                          true,
                          sameMain || isTestClass(point.suite()) ? List.of() : List.of(IN_MAIN)));
      Optional<Rival> second =
          own.flatMap(suites -> suites.sideOf(point))
              .map(old -> new Rival(old, false, List.of(OWN_BENCHMARK)));
      side.rivals.put(
          point.rowName().id(), Stream.concat(first.stream(), second.stream()).toList());
    }

    Set<String> declared =
        today.plan().findings().rows().stream().map(row -> wholeOf(row.name())).collect(toSet());
    own.orElse(borrowed).points().stream()
        .map(PlannedPoint::rowName)
        .filter(row -> !declared.contains(wholeOf(row)) && today.expects(row))
        .forEach(row -> side.missing.put(row, Optional.empty()));
  }

  private boolean isTestClass(SuiteClass type) {
    return Files.exists(
        today.code().testClasses().resolve(type.className().replace('.', '/') + ".class"));
  }

  /**
   * Old code can be run at any point, so only a whole benchmark or a participant can be missing.
   */
  private static String wholeOf(RowName row) {
    return row.isTask() ? row.asDeclared().id() : row.benchmarkId();
  }
}
