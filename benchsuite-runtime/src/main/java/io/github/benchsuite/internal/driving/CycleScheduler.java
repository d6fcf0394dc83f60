package io.github.benchsuite.internal.driving;

import io.github.benchsuite.internal.workload.Range;
import io.github.benchsuite.internal.workload.Share;
import io.github.benchsuite.internal.workload.Workload;
import java.util.Optional;

/**
 * Runs a client's share of a workload: each sequence on one thread, and at the rate if it has one.
 */
final class CycleScheduler {
  /** Runs one cycle. What it throws ends the whole workload. */
  interface Runner {
    void run(long taskIndex, RunningTask.Place place) throws Exception;
  }

  private final Share share;
  private final int stride;
  private final Optional<Double> rate;
  private final int threads;

  /** Clients that begin together take turns, and do not all fire at once. */
  private final double offsetNanos;

  CycleScheduler(Workload workload, int concurrency) {
    this.share = workload.share();
    this.stride = workload.stride();
    this.rate = workload.ownRate();
    this.offsetNanos =
        workload
            .rate()
            .map(whole -> 1e9 * (workload.split().client().number() - 1) / whole)
            .orElse(0.0);
    this.threads = (int) Math.max(1, Math.min(concurrency, share.sequences()));
  }

  void run(Runner runner) throws Exception {
    try (WorkerPool pool = new WorkerPool(threads)) {
      Pace pace = new Pace();
      pool.run(
          share.sequences(),
          number -> {
            Range cycles = share.sequence(number);
            long before = share.cyclesBefore(number);
            for (long nth = 0; nth < cycles.size(); nth++) {
              Optional<Long> waitNanos = Optional.empty();
              if (rate.isPresent()) {
                long due = (long) (offsetNanos + 1e9 * slotOf(number, nth) / rate.get());
                pace.waitUntil(due);
                waitNanos = Optional.of(pace.now() - due);
              }
              runner.run(
                  before + nth,
                  new RunningTask.Place("", Optional.of(cycles.start() + nth), waitNanos));
            }
          });
    }
  }

  /**
   * Where the n-th cycle of a sequence stands in the schedule. The sequences that run together take
   * slots in turn. With slots in a row, a cycle would be late for the one before it, although other
   * threads were idle.
   */
  double slotOf(long sequence, long nth) {
    long inWave = sequence % threads;
    long earlier = sequence - inWave;
    long width = Math.min(threads, share.sequences() - earlier);
    return (double) earlier * stride + (double) (nth * width + inWave);
  }
}
