package io.github.benchsuite.internal.team;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.protocol.Problem;

/** A request that is not carried out. Its message is for the caller, and names the way out. */
public final class Refusal extends UserError {
  private static final long serialVersionUID = 1;

  private final int status;
  private final String code;

  /** Takes the HTTP status, and a word for programs. */
  public Refusal(int status, String code, String message) {
    super(message);
    this.status = status;
    this.code = code;
  }

  public static Refusal invalid(String message) {
    return new Refusal(400, "invalid_request", message);
  }

  /** What another organisation has is absent in just the same way. */
  public static Refusal absent(String message) {
    return new Refusal(404, "not_found", message);
  }

  static Refusal conflict(String message) {
    return new Refusal(409, "conflict", message);
  }

  public int status() {
    return status;
  }

  public Problem problem() {
    return new Problem(code, requireNonNull(getMessage()));
  }
}
