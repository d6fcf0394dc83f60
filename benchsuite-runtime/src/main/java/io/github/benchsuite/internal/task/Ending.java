package io.github.benchsuite.internal.task;

import io.github.benchsuite.TaskError;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How a task or a step ended.
 *
 * @param errorCode that of a {@link TaskError}, or the class of another exception
 */
public record Ending(
    Status status, double latencyMs, Optional<String> errorCode, Optional<String> error) {
  private static final int MAX_ERROR_LENGTH = 1_000;

  /** Whether it threw. */
  public enum Status {
    SUCCESS,
    ERROR
  }

  public static Ending after(long nanos, @Nullable Throwable thrown) {
    if (thrown == null) {
      return new Ending(Status.SUCCESS, nanos / 1e6, Optional.empty(), Optional.empty());
    }
    String code = thrown instanceof TaskError error ? error.code() : thrown.getClass().getName();
    String text =
        thrown instanceof TaskError ? String.valueOf(thrown.getMessage()) : thrown.toString();
    return new Ending(
        Status.ERROR,
        nanos / 1e6,
        Optional.of(code),
        Optional.of(LogEntry.cut(text, MAX_ERROR_LENGTH)));
  }

  public boolean succeeded() {
    return status == Status.SUCCESS;
  }

  Ending mapText(UnaryOperator<String> change) {
    return new Ending(status, latencyMs, errorCode, error.map(change));
  }
}
