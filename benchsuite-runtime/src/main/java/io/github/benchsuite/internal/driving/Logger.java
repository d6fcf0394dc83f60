package io.github.benchsuite.internal.driving;

import io.github.benchsuite.StepOutcome;
import io.github.benchsuite.TaskLog;
import io.github.benchsuite.internal.declare.Specs;
import io.github.benchsuite.internal.task.LogEntry;
import io.github.benchsuite.internal.task.Value;
import io.github.benchsuite.internal.task.Values;
import io.github.benchsuite.internal.wire.Reply;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The log of one task.
 *
 * @param lowest the level below which entries are dropped
 */
record Logger(String participant, long taskIndex, LogEntry.Level lowest, Consumer<Reply> controller)
    implements TaskLog {
  private static final int MAX_TEXT_LENGTH = 1 << 20;
  private static final long MAX_METADATA_BYTES = 16 << 20;

  @Override
  public void debug(String message, Map<String, ?> metadata) {
    write(LogEntry.Level.DEBUG, message, metadata);
  }

  @Override
  public void info(String message, Map<String, ?> metadata) {
    write(LogEntry.Level.INFO, message, metadata);
  }

  @Override
  public void warn(String message, Map<String, ?> metadata) {
    write(LogEntry.Level.WARN, message, metadata);
  }

  @Override
  public void error(String message, Map<String, ?> metadata) {
    write(LogEntry.Level.ERROR, message, metadata);
  }

  void outcome(String step, StepOutcome outcome) {
    boolean failed =
        outcome.error().isPresent()
            || outcome.signal().isPresent()
            || outcome.exitCode().orElse(0) != 0;
    write(
        failed ? LogEntry.Level.ERROR : LogEntry.Level.INFO,
        "Outcome of the step " + step,
        (Map<?, ?>) Specs.inside(outcome));
  }

  void failure(Throwable thrown) {
    StringWriter trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    error(trace.toString().strip());
  }

  private void write(LogEntry.Level level, String message, Map<?, ?> metadata) {
    if (level.compareTo(lowest) < 0) {
      return;
    }
    Map<String, Value> values =
        Values.mapText(valuesOf(metadata), text -> LogEntry.cut(text, MAX_TEXT_LENGTH));
    if (Values.weight("", new Value.Fields(values)) > MAX_METADATA_BYTES) {
      values = Map.of("metadata", new Value.Text("left out, since it is over 16 MiB"));
    }
    controller.accept(
        new Reply.Logged(
            new LogEntry(
                Instant.now().toString(),
                level,
                participant,
                taskIndex,
                LogEntry.cut(String.valueOf(message), MAX_TEXT_LENGTH),
                values)));
  }

  /** A line of the log must not fail its task, least of all at only some levels. */
  private static Map<String, Value> valuesOf(Map<?, ?> metadata) {
    Map<String, Value> values = new LinkedHashMap<>();
    metadata.forEach(
        (key, value) -> {
          try {
            values.put(String.valueOf(key), Values.of(value));
          } catch (IllegalArgumentException notJson) {
            values.put(String.valueOf(key), new Value.Text(String.valueOf(value)));
          }
        });
    return values;
  }
}
