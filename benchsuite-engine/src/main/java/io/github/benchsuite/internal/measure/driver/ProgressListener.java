package io.github.benchsuite.internal.measure.driver;

import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.task.InFlight;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/** Follows a goal while it measures. None of these calls may keep it waiting for long. */
public interface ProgressListener {
  /** The rows of the task benchmarks that are to run, without their numbers. */
  void expect(List<Row> blankRows);

  /** A gate starts, or a point that is no task. */
  void onRow(String id, int done, int total);

  /** So many of a task benchmark's tasks have ended. */
  void onTasks(String slug, long done, long total, List<InFlight> steps);

  /** Where people can follow a task benchmark. */
  Optional<URI> addressOf(String slug);

  /** A listener that takes no notice. */
  final class Nobody implements ProgressListener {
    @Override
    public void expect(List<Row> blankRows) {}

    @Override
    public void onRow(String id, int done, int total) {}

    @Override
    public void onTasks(String slug, long done, long total, List<InFlight> steps) {}

    @Override
    public Optional<URI> addressOf(String slug) {
      return Optional.empty();
    }
  }
}
