package io.github.benchsuite.internal.workload;

import java.util.Map;
import java.util.Optional;

/**
 * A task over cycles, as all its clients define it, and the split that picks this one's share.
 *
 * @param rate cycles a second over all clients
 */
public record Workload(
    Range cycles, int stride, Optional<Double> rate, Map<String, Binding> bindings, Split split) {

  /** Past so many cycles over all clients, only histograms, counts and some errors are kept. */
  public static final int MAX_RECORDS = 100_000;

  public Share share() {
    return new Share(cycles, stride, split);
  }

  /** In proportion to the share, so that all clients end together. */
  public Optional<Double> ownRate() {
    return rate.map(whole -> whole * (double) share().size() / (double) cycles.size());
  }

  public static boolean keepsRecords(Range cycles) {
    return cycles.size() <= MAX_RECORDS;
  }
}
