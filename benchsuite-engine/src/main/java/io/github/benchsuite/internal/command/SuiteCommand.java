package io.github.benchsuite.internal.command;

import io.github.benchsuite.internal.host.Command;
import io.github.benchsuite.internal.host.Failures;
import io.github.benchsuite.internal.host.Host;
import java.time.Clock;
import java.util.Optional;

/** A command that finds each module's suites, and then measures them or only lists them. */
public final class SuiteCommand implements Command {
  public static final SuiteCommand LIST =
      new SuiteCommand(
          "list", "Shows what would run, and where each setting came from.", Optional.empty());

  static final String SKIPPED = "Benchmarks are skipped.";

  private final String name;
  private final String summary;
  private final Optional<Goal> goal;

  private SuiteCommand(String name, String summary, Optional<Goal> goal) {
    this.name = name;
    this.summary = summary;
    this.goal = goal;
  }

  public static SuiteCommand of(Goal goal, String summary) {
    return new SuiteCommand(goal.word(), summary, Optional.of(goal));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String summary() {
    return summary;
  }

  @Override
  public boolean needsBuildTool() {
    return goal.equals(Optional.of(Goal.BISECT));
  }

  @Override
  public boolean measures() {
    return goal.isPresent();
  }

  @Override
  public Failures run(Host host) {
    try (BuildState state = BuildState.takeTurn(host)) {
      PartIndex parts = new PartIndex(host, state);
      TimeShare share = new TimeShare(state, parts::modulesToCome, Clock.systemUTC());
      Failures failures = new ModuleTurn(goal, host, state, parts, share).execute();
      parts.finish();
      return failures;
    }
  }
}
