package io.github.benchsuite.internal.upload;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.measure.driver.ProgressListener;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.settings.Settings;
import java.net.URI;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * One goal's link to the server. No trouble with the server fails the build, and none loses a
 * result.
 */
public interface GoalUpload extends AutoCloseable {
  /** Does nothing, unless there is a server to send to. */
  static GoalUpload of(
      Access access,
      ModuleLayout module,
      Settings settings,
      PlannedWork planned,
      Run run,
      Console console,
      Clock clock) {
    Optional<URI> server = access.serverUnlessOff(settings);
    return server.isEmpty()
        ? new None()
        : new ServerUpload(
            () -> access.connect(server.get()), module, settings, planned, run, console, clock);
  }

  ProgressListener listener();

  /**
   * Sends those of the output folder's reports that the goal wrote. The faults will fail the build.
   */
  void finish(UnaryOperator<Reports> own, List<String> faults);

  /** If it was not finished, the goal has failed. */
  @Override
  void close();

  /** For a goal that keeps to itself. */
  final class None implements GoalUpload {
    @Override
    public ProgressListener listener() {
      return new ProgressListener.Nobody();
    }

    @Override
    public void finish(UnaryOperator<Reports> own, List<String> faults) {}

    @Override
    public void close() {}
  }
}
