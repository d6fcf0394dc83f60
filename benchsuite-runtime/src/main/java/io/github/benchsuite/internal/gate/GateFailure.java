package io.github.benchsuite.internal.gate;

import static java.util.Objects.requireNonNull;

/** A gate's code threw, hung or ended its JVM. The message continues the gate's name. */
public final class GateFailure extends Exception {
  private static final long serialVersionUID = 1;

  /** It takes no cause, since the message of what was thrown may quote an input. */
  public GateFailure(String message) {
    super(message);
  }

  /** With the stack at which it happened. */
  public GateFailure(String message, StackTraceElement[] stack) {
    super(message);
    setStackTrace(stack);
  }

  /** What happened, such as "threw ..." or "was stopped after 60 s ...". */
  public String cause() {
    return requireNonNull(getMessage());
  }
}
