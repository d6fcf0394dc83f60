package io.github.benchsuite.internal.protocol;

import java.time.Duration;

/** What both ends must agree on. */
public final class Limits {
  /**
   * The most bytes in the body of one request, and so of one part's reports, one record or one
   * artifact.
   */
  public static final int BODY_BYTES = 64 << 20;

  /** The most items of one page of a list. */
  public static final int PAGE = 1_000;

  /** A part that is not heard of for this long has failed. */
  public static final Duration SILENCE = Duration.ofSeconds(60);

  private Limits() {}
}
