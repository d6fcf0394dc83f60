package io.github.benchsuite.internal.remote;

import io.github.benchsuite.internal.history.HistoryFolder;
import io.github.benchsuite.internal.history.Timeline;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.Settings;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/** The runs that the team's server has, if there is one. If it fails, that costs one warning. */
public final class ServerHistory {
  private final Access access;
  private final Console console;
  private Optional<URI> server;

  public ServerHistory(Access access, Settings settings, Console console) {
    this.access = access;
    this.console = console;
    this.server = access.serverUnlessOff(settings);
  }

  /** Reads the timelines of one module, or of all if it has no name. They are not joined yet. */
  public List<Timeline> read(String module) {
    if (server.isEmpty()) {
      return List.of();
    }
    try {
      Queries queries = new Queries(access.connect(server.get()));
      return queries
          .benchmarks(module)
          .flatMap(benchmark -> queries.history(benchmark.slug(), HistoryFolder.MOST_RUNS))
          .flatMap(results -> Timeline.allIn(results, run -> run.isOf(module)).stream())
          .toList();
    } catch (UserError e) {
      console.warn("The history lacks the server's runs. " + e.getMessage());
      server = Optional.empty();
      return List.of();
    }
  }
}
