package io.github.benchsuite.internal.system;

/**
 * Ends the work at hand, because a {@link Shutdown} is under way. It is neither a fork's failure
 * nor a user's error, so no handler blames it on the code that was being built or measured.
 */
public final class Interrupted extends RuntimeException {
  /** Continues the name of what did not get to its end. */
  public static final String CAUSE = "was interrupted.";

  private static final long serialVersionUID = 1;

  Interrupted() {
    super(CAUSE);
  }
}
