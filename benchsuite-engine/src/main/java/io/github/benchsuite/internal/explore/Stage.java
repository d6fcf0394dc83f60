package io.github.benchsuite.internal.explore;

/**
 * A stage of a search tries {@code least} shapes, and then up to {@code most} while it has units
 * left.
 */
record Stage(int least, int most, long units) {
  boolean goesOn(int tried, long spent) {
    return tried < least || (tried < most && spent < units);
  }
}
