package io.github.benchsuite;

import io.github.benchsuite.internal.declare.Names;
import io.github.benchsuite.internal.task.Values;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A failure with a code and data, which the task's record keeps. */
public final class TaskError extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String code;
  private final LinkedHashMap<String, @Nullable Object> data = new LinkedHashMap<>();

  /** Reports count failures by their code. */
  public TaskError(String code, String message) {
    super(message);
    this.code = Names.check("error code", code);
  }

  /** Makes an error for another exception, whose stack trace goes to the log. */
  public TaskError(String code, String message, Throwable cause) {
    this(code, message);
    initCause(cause);
  }

  /** Adds a value like those of {@link TaskContext#measure}, and returns this error. */
  public TaskError with(String key, @Nullable Object value) {
    data.put(Names.check("value", key), Values.toPlain(Values.of(value)));
    return this;
  }

  /** The kind of failure, such as {@code step_timeout}. */
  public String code() {
    return code;
  }

  /** The values that were added. */
  public Map<String, @Nullable Object> data() {
    return Collections.unmodifiableMap(data);
  }
}
