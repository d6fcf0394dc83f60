package io.github.benchsuite.internal.fork;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.results.Measurement;
import io.github.benchsuite.internal.results.Row;

/** A fork could not do what it was asked. The message continues the name of what it was running. */
public final class ForkFailure extends Exception {
  private static final long serialVersionUID = 1;

  /** What callers treat differently. */
  public enum Kind {
    /** It was stopped for taking too long. */
    TIMEOUT,
    /** It needs a class, method or field that its classpath lacks. */
    UNLINKED,
    OTHER
  }

  private final Kind kind;

  ForkFailure(String message, Kind kind) {
    super(message);
    this.kind = kind;
  }

  /** The controller gave the fork up, for a cause of its own. */
  public static ForkFailure stopped(String cause) {
    return new ForkFailure(cause, Kind.OTHER);
  }

  public Kind kind() {
    return kind;
  }

  /** What happened, such as "threw ..." or "was stopped after 60 s ...". */
  public String cause() {
    return requireNonNull(getMessage());
  }

  /** Returns this failure as one of code that does not fit its classpath. A timeout stays one. */
  public ForkFailure asUnlinked() {
    return kind == Kind.TIMEOUT ? this : new ForkFailure(cause(), Kind.UNLINKED);
  }

  /** Returns this failure with a sentence on what to do about it. */
  public ForkFailure withAdvice(String advice) {
    return new ForkFailure(cause() + " " + advice, kind);
  }

  /** Returns this failure as that of a row. */
  public Measurement.Failure ofRow() {
    return new Measurement.Failure(
        kind() == Kind.TIMEOUT ? Row.Status.TIMEOUT : Row.Status.FAILED, cause());
  }
}
