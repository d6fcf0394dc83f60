package io.github.benchsuite.internal.task;

import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A line of a task's log.
 *
 * @param at in ISO 8601
 */
public record LogEntry(
    String at,
    Level level,
    String participant,
    long taskIndex,
    String message,
    Map<String, Value> metadata) {
  /** From the least grave to the most. */
  public enum Level {
    DEBUG,
    INFO,
    WARN,
    ERROR
  }

  /** Returns this entry with each text that the task's code made changed. */
  public LogEntry mapText(UnaryOperator<String> change) {
    return new LogEntry(
        at, level, participant, taskIndex, change.apply(message), Values.mapText(metadata, change));
  }

  /** The text, or its start and a mark. */
  public static String cut(String text, int maxLength) {
    return text.length() > maxLength ? text.substring(0, maxLength) + "..." : text;
  }
}
