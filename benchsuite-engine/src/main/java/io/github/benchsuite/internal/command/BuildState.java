package io.github.benchsuite.internal.command;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.host.BuildScope;
import io.github.benchsuite.internal.host.Host;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.plan.FilterMatches;
import io.github.benchsuite.internal.plan.SelectionCheck;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.settings.Setting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/**
 * What the modules of a build have reported so far. One module holds it at a time, so that two
 * measurements never overlap, even in a parallel build.
 *
 * <p>All that they share is of the JDK's own types, so what they report is kept as JSON.
 */
final class BuildState implements AutoCloseable {
  /**
   * What one module says.
   *
   * @param matches empty if it was skipped
   * @param skippedGate the error if no other module runs the gate that it skipped either
   */
  record Report(
      Optional<FilterMatches> matches,
      boolean gateAsked,
      boolean skippedSuites,
      Optional<String> skippedGate) {}

  private final BuildScope build;
  private final ModuleLayout module;
  private final Semaphore turn;
  private final List<String> reports;
  private final Set<String> subjects;

  private BuildState(Host host) {
    this.build = host.build();
    this.module = host.module().layout();
    this.turn = build.shared("turn", new Semaphore(1, true));
    this.reports = sharedByGoal("reports", new ArrayList<String>());
    this.subjects = sharedByGoal("subjects", new HashSet<String>());
  }

  /** Waits until no other module is at work. */
  static BuildState takeTurn(Host host) {
    BuildState state = new BuildState(host);
    state.turn.acquireUninterruptibly();
    return state;
  }

  /** Adds what a module's filters matched. The last module gets the verdict on all of them. */
  Optional<SelectionCheck> add(FilterMatches matches, boolean gateAsked) {
    return add(new Report(Optional.of(matches), gateAsked, false, Optional.empty()));
  }

  /** Adds a module that was skipped. If it could have suites, the build is only a partial one. */
  Optional<SelectionCheck> addSkipped(boolean mayHaveSuites, Optional<String> skippedGate) {
    return add(new Report(Optional.empty(), skippedGate.isPresent(), mayHaveSuites, skippedGate));
  }

  /** Returns the value of this name that all modules of this goal share. The first supplies it. */
  <T> T sharedByGoal(String name, T initial) {
    return build.shared(name + " of " + build.group(), initial);
  }

  /** Whether no module has brought this up before. */
  boolean isNew(String subject) {
    return subjects.add(subject);
  }

  /** Refuses to let one module's files replace another's. */
  void claim(Setting<?> setting, Path path) {
    String owner = build.shared("owner of " + path, module.artifactId());
    if (!owner.equals(module.artifactId())) {
      throw new UserError(
          owner
              + " and "
              + module.artifactId()
              + " would both write to "
              + path
              + ". Use a relative "
              + setting.key()
              + ", which lies in each module's own folder.");
    }
  }

  @Override
  public void close() {
    turn.release();
  }

  private Optional<SelectionCheck> add(Report own) {
    if (reports.size() + 1 < build.turns().size()) {
      reports.add(Json.write(own));
      return Optional.empty();
    }
    List<Report> all =
        Stream.concat(reports.stream().map(json -> Json.read(json, Report.class)), Stream.of(own))
            .toList();
    // The same goal may be typed twice.
    reports.clear();
    subjects.clear();
    List<FilterMatches> found = all.stream().flatMap(report -> report.matches().stream()).toList();
    boolean skippedSuites = all.stream().anyMatch(Report::skippedSuites);
    if ((skippedSuites || found.isEmpty())
        && found.stream().allMatch(matches -> matches.rows().isEmpty())) {
      List<String> errors =
          all.stream().flatMap(report -> report.skippedGate().stream()).distinct().toList();
      return Optional.of(new SelectionCheck(errors, List.of(), List.of()));
    }
    boolean incidental = build.isBound() && all.stream().noneMatch(Report::gateAsked);
    return Optional.of(
        SelectionCheck.of(
            found,
            new SelectionCheck.Circumstances(
                skippedSuites || build.isPartial(), incidental, module.spelling())));
  }
}
