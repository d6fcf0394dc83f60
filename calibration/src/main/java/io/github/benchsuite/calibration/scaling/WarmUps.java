package io.github.benchsuite.calibration.scaling;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.BenchResult;
import io.github.benchsuite.Bencher;
import io.github.benchsuite.PerfContract;
import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.metering.Stability;
import io.github.benchsuite.internal.stats.Statistics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Checks the contract's warm-up: when it would end, and how much faster the code got afterwards.
 */
public final class WarmUps implements Bencher {
  /** Runs each clean function so many times. */
  public static void print(int rounds) throws ForkFailure {
    OwnForks forks = OwnForks.onThisJdk();
    List<Double> millis = new ArrayList<>();
    List<Double> slowness = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      for (String gate : Clean.gates().keySet()) {
        Map<String, Double> found = PlainTimer.ask(forks, new WarmUps(), gate);
        millis.add(requireNonNull(found.get("millis")));
        slowness.add(requireNonNull(found.get("slowness")));
      }
    }
    System.out.printf(
        Locale.ROOT, "| Of %d warm-ups | Median | Most |%n|:--|--:|--:|%n", millis.size());
    System.out.printf(
        Locale.ROOT,
        "| Stable after | %.0f ms | %.0f ms |%n",
        Statistics.median(millis),
        Collections.max(millis));
    System.out.printf(
        Locale.ROOT,
        "| The time of a pass by then, divided by the fastest in 5 s | %.2f | %.2f |%n",
        Statistics.median(slowness),
        Collections.max(slowness));
  }

  @Override
  public String id() {
    return "warm-ups";
  }

  /** Times the warm-ups. One that never gets stable is reported at its end. */
  @Override
  public BenchResult run() throws Exception {
    PlainTimer timer = new PlainTimer();
    List<Long> batches = new ArrayList<>();
    long start = System.nanoTime();
    long end = start + Stability.nanos(PerfContract.MAX_WARMUP_MS);
    long elapsed;
    do {
      batches.add(timer.fastestWithin(Stability.nanos(PerfContract.WARMUP_BATCH_MS)));
      elapsed = System.nanoTime() - start;
    } while (start + elapsed < end && !Stability.isReached(batches, elapsed));
    long fastest = Math.min(Collections.min(batches), timer.fastestWithin(end - System.nanoTime()));
    return BenchResult.of("millis", elapsed / 1e6)
        .with("slowness", (double) batches.get(batches.size() - 1) / fastest);
  }
}
