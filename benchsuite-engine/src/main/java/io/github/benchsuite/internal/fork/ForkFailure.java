package io.github.benchsuite.internal.fork;

import static java.util.Objects.requireNonNull;

/** A fork could not do what it was asked. The message continues the name of what it was running. */
public final class ForkFailure extends Exception {
  private static final long serialVersionUID = 1;

  private final boolean timedOut;

  ForkFailure(String message, boolean timedOut) {
    super(message);
    this.timedOut = timedOut;
  }

  /** Whether it was stopped for taking too long. */
  public boolean timedOut() {
    return timedOut;
  }

  /** What happened, such as "threw ..." or "was stopped after 60 s ...". */
  public String cause() {
    return requireNonNull(getMessage());
  }
}
