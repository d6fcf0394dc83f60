package io.github.benchsuite.internal.protocol;

import static java.util.Objects.requireNonNull;

/**
 * What the server has of a part.
 *
 * @param run the one that the part is in, which never changes
 * @param finished whether it has its reports, and so takes nothing more
 */
public record Receipt(String run, long records, boolean finished) {
  public Receipt {
    requireNonNull(run, "run");
  }
}
