package io.github.benchsuite;

/** One iteration of a task benchmark. With a concurrency above 1, threads call it at once. */
@FunctionalInterface
public interface Task<P extends Participant> {
  /** Does the work. An exception ends this task only, and is recorded. */
  void run(TaskContext<P> task) throws Exception;
}
