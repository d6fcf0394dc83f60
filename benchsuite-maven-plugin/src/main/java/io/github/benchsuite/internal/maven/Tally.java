package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.plan.Findings;
import io.github.benchsuite.internal.plan.NameVerdict;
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
  private static final String SKIPPED_WITH_SUITES = "skipped with suites";
  private static final String SKIPPED = "skipped";

  private final Reactor reactor;
  private final Semaphore turn;
  private final List<String> reports;

  private Tally(Reactor reactor) {
    this.reactor = reactor;
    this.turn = shared("turn", new Semaphore(1, true));
    this.reports = shared("reports of " + reactor.group(), new ArrayList<String>());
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
  Optional<NameVerdict> add(Findings findings) {
    return isLast() ? judge(List.of(findings)) : defer(Json.write(findings));
  }

  /** Adds a module that was skipped. If it could have suites, the build is only a partial one. */
  Optional<NameVerdict> addSkipped(boolean mayHaveSuites) {
    boolean last = isLast();
    reports.add(mayHaveSuites ? SKIPPED_WITH_SUITES : SKIPPED);
    return last ? judge(List.of()) : Optional.empty();
  }

  /** Whether no module has brought this up before. */
  boolean isNew(String subject) {
    return shared("subjects of " + reactor.group(), new HashSet<String>()).add(subject);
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

  private boolean isLast() {
    return reports.size() + 1 == reactor.participants().size();
  }

  private Optional<NameVerdict> defer(String report) {
    reports.add(report);
    return Optional.empty();
  }

  private Optional<NameVerdict> judge(List<Findings> latest) {
    List<Findings> all = new ArrayList<>();
    for (String report : reports) {
      if (!report.startsWith(SKIPPED)) {
        all.add(Json.read(report, Findings.class));
      }
    }
    all.addAll(latest);
    boolean skippedSuites = reports.contains(SKIPPED_WITH_SUITES);
    reports.clear();
    if (skippedSuites && all.stream().allMatch(module -> module.rows().isEmpty())) {
      return Optional.empty();
    }
    var build =
        new NameVerdict.Circumstances(skippedSuites || reactor.isPartial(), reactor.isBound());
    return Optional.of(NameVerdict.of(all, build));
  }

  @SuppressWarnings("unchecked") // Each key is used with one type.
  private <T> T shared(String name, T initial) {
    SessionData data = reactor.session().getRepositorySession().getData();
    String key = "io.github.benchsuite: " + name;
    data.set(key, null, initial);
    return (T) data.get(key);
  }
}
