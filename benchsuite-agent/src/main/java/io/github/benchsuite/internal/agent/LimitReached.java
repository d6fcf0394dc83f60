package io.github.benchsuite.internal.agent;

/** Thrown into counted code that has passed its count's limit. Little code catches an error. */
final class LimitReached extends Error {
  private static final long serialVersionUID = 1;

  LimitReached() {
    super("benchsuite stopped this call, which did too much work");
  }

  /** A class whose initializer throws can never be used again, so such work must run to its end. */
  boolean wouldBreakAClass() {
    for (StackTraceElement frame : getStackTrace()) {
      if (frame.getMethodName().equals("<clinit>") || frame.getMethodName().equals("loadClass")) {
        return true;
      }
    }
    return false;
  }
}
