package io.github.benchsuite.internal.pair;

import io.github.benchsuite.internal.fork.ForkFailure;

/** One side of a pair failed. */
public final class SideFailure extends Exception {
  private static final long serialVersionUID = 1;

  private final boolean baseline;
  private final ForkFailure failure;

  SideFailure(boolean baseline, ForkFailure failure) {
    super(failure);
    this.baseline = baseline;
    this.failure = failure;
  }

  /** Whether it was the old code. */
  public boolean isBaseline() {
    return baseline;
  }

  public ForkFailure failure() {
    return failure;
  }
}
