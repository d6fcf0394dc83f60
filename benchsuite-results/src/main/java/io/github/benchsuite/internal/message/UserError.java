package io.github.benchsuite.internal.message;

import java.io.IOException;

/** A fault that the user can put right. Its message is all they need, so no stack is shown. */
public class UserError extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UserError(String message) {
    // It may quote a value that the user typed.
    super(Passwords.hide(message));
  }

  /** A file could not be read or written. {@code action} completes "Could not ...". */
  public UserError(String action, IOException cause) {
    super("Could not " + action + ": " + cause, cause);
  }
}
