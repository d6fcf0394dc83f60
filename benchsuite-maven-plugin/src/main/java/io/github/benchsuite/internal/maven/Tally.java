package io.github.benchsuite.internal.maven;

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
import java.util.concurrent.Semaphore;
import org.eclipse.aether.SessionData;

/**
 * What the modules of a build have reported so far. One module holds it at a time, so that two
 * measurements never overlap, even under {@code -T}.
 *
 * <p>Modules with different build extensions load this plugin separately. So all that they share is
 * of the JDK's own types, and findings are kept as JSON.
 */
final class Tally implements AutoCloseable {
  /**
   * What one module says.
   *
   * @param findings empty if it was skipped
   * @param skippedGate the error if no other module runs the gate that it skipped either
   */
  record Report(
      Optional<FilterMatches> matches,
      boolean gateAsked,
      boolean skippedSuites,
      Optional<String> skippedGate) {}

  private final Reactor reactor;
  private final Semaphore turn;
  private final List<String> reports;

  private Tally(Reactor reactor) {
    this.reactor = reactor;
    this.turn = shared("turn", new Semaphore(1, true));
    this.reports = sharedByGoal("reports", new ArrayList<String>());
  }

  /** Waits until no other module is at work. */
  static Tally takeTurn(Reactor reactor) {
    Tally tally = new Tally(reactor);
    tally.turn.acquireUninterruptibly();
    return tally;
  }

  /** Whether no module has reported yet. */
  boolean isFirst() {
    return reports.isEmpty();
  }

  /** Adds a module's findings. The last module gets the verdict on all of them. */
  Optional<SelectionCheck> add(FilterMatches matches, boolean gateAsked) {
    return add(new Report(Optional.of(matches), gateAsked, false, Optional.empty()));
  }

  /** Adds a module that was skipped. If it could have suites, the build is only a partial one. */
  Optional<SelectionCheck> addSkipped(boolean mayHaveSuites, Optional<String> skippedGate) {
    return add(new Report(Optional.empty(), skippedGate.isPresent(), mayHaveSuites, skippedGate));
  }

  private Optional<SelectionCheck> add(Report report) {
    reports.add(Json.write(report));
    return judgeIfLast();
  }

  /** Returns the value of this name that all modules of this goal share. The first supplies it. */
  <T> T sharedByGoal(String name, T initial) {
    return shared(name + " of " + reactor.group(), initial);
  }

  /** Whether no module has brought this up before. */
  boolean isNew(String subject) {
    return sharedByGoal("subjects", new HashSet<String>()).add(subject);
  }

  /** Refuses to let one module's files replace another's. */
  void claim(Setting setting, Path path, String module) {
    String owner = shared("owner of " + path, module);
    if (!owner.equals(module)) {
      throw new UserError(
          owner
              + " and "
              + module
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

  private Optional<SelectionCheck> judgeIfLast() {
    if (reports.size() < reactor.participants().size()) {
      return Optional.empty();
    }
    List<Report> all = reports.stream().map(json -> Json.read(json, Report.class)).toList();
    reports.clear();
    List<FilterMatches> found = all.stream().flatMap(report -> report.matches().stream()).toList();
    boolean skippedSuites = all.stream().anyMatch(Report::skippedSuites);
    if ((skippedSuites || found.isEmpty())
        && found.stream().allMatch(module -> module.rows().isEmpty())) {
      List<String> errors =
          all.stream().flatMap(report -> report.skippedGate().stream()).distinct().toList();
      return Optional.of(new SelectionCheck(errors, List.of(), List.of()));
    }
    boolean incidental = reactor.isBound() && all.stream().noneMatch(Report::gateAsked);
    return Optional.of(
        SelectionCheck.of(
            found,
            new SelectionCheck.Circumstances(skippedSuites || reactor.isPartial(), incidental)));
  }

  @SuppressWarnings("unchecked") // Each key is used with one type.
  private <T> T shared(String name, T initial) {
    SessionData data = reactor.session().getRepositorySession().getData();
    String key = "io.github.benchsuite: " + name;
    data.set(key, null, initial);
    return (T) data.get(key);
  }
}
