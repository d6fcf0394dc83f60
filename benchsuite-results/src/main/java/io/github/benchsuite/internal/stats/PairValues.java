package io.github.benchsuite.internal.stats;

/**
 * One figure from each JVM of a pair.
 *
 * @param weight how much this pair counts in a mean, such as the calls that it made
 */
public record PairValues(double baseline, double current, double weight) {}
