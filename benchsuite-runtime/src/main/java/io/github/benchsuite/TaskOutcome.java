package io.github.benchsuite;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A task benchmark that has run. Users do not implement this interface. */
public interface TaskOutcome {
  /** The id of the run, as in its results. */
  String runId();

  /** Where the run can be seen, if a server has it. */
  Optional<URI> dashboardUrl();

  /**
   * By the name of each participant that ran, its tasks in the order of their index. A workload of
   * over 100,000 cycles keeps only its first 1,000 failures.
   */
  Map<String, List<TaskRecord>> records();
}
