package io.github.benchsuite;

import java.util.Map;

/**
 * A task's log. {@code BENCHMARK_LOG_LEVEL} names the lowest level that is kept, by default info.
 * Users do not implement this interface.
 */
public interface TaskLog {
  /** Writes at the level debug. */
  default void debug(String message) {
    debug(message, Map.of());
  }

  /** Logs at the level debug, with metadata. What is no JSON value is written as text. */
  void debug(String message, Map<String, ?> metadata);

  /** Writes at the level info. */
  default void info(String message) {
    info(message, Map.of());
  }

  /** Logs at the level info, with metadata. What is no JSON value is written as text. */
  void info(String message, Map<String, ?> metadata);

  /** Writes at the level warn. */
  default void warn(String message) {
    warn(message, Map.of());
  }

  /** Logs at the level warn, with metadata. What is no JSON value is written as text. */
  void warn(String message, Map<String, ?> metadata);

  /** Writes at the level error. */
  default void error(String message) {
    error(message, Map.of());
  }

  /** Logs at the level error, with metadata. What is no JSON value is written as text. */
  void error(String message, Map<String, ?> metadata);
}
