package io.github.benchsuite.internal.driving;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.workload.Range;
import io.github.benchsuite.internal.workload.Split;
import io.github.benchsuite.internal.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Times are only ever checked from below, which no slow machine can break. */
class CycleSchedulerTest {
  @Test
  void oneThreadRunsEachStrideInOrder() throws Exception {
    Map<Long, List<Long>> byStride = new ConcurrentHashMap<>();
    Set<String> owners = ConcurrentHashMap.newKeySet();

    new CycleScheduler(workload(1_003, 10, Optional.empty()), 4)
        .run(
            (index, place) -> {
              long cycle = place.cycle().orElseThrow();
              assertThat(cycle).isEqualTo(index);
              byStride.computeIfAbsent(cycle / 10, any -> new ArrayList<>()).add(cycle);
              owners.add(cycle / 10 + Thread.currentThread().getName());
              LockSupport.parkNanos(1_000);
            });

    assertThat(new TreeMap<>(byStride).values().stream().flatMap(List::stream))
        .isEqualTo(LongStream.range(0, 1_003).boxed().toList());
    assertThat(owners).hasSize(101);
  }

  @Test
  void theScheduleHasOneCycleInEachSlot() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 200; i++) {
      int stride = random.nextInt(1, 9);
      int cycles = stride * random.nextInt(1, 30);
      CycleScheduler scheduler =
          new CycleScheduler(workload(cycles, stride, Optional.of(1.0)), random.nextInt(1, 40));

      assertThat(
              IntStream.range(0, cycles)
                  .mapToDouble(cycle -> scheduler.slotOf(cycle / stride, cycle % stride))
                  .sorted()
                  .toArray())
          .isEqualTo(IntStream.range(0, cycles).asDoubleStream().toArray());
    }
  }

  @Test
  void noCycleStartsEarlyAndThoseBehindAStallHaveWaited() throws Exception {
    List<Long> waits = new ArrayList<>();
    long start = System.nanoTime();

    new CycleScheduler(workload(30, 1, Optional.of(100.0)), 1)
        .run(
            (index, place) -> {
              assertThat(System.nanoTime() - start).isGreaterThanOrEqualTo(index * 10_000_000);
              waits.add(place.waitNanos().orElseThrow());
              Thread.sleep(index == 0 ? 100 : 0);
            });

    assertThat(waits.get(1)).isGreaterThanOrEqualTo(90_000_000);
    assertThat(waits.get(5)).isGreaterThanOrEqualTo(50_000_000);
  }

  private static Workload workload(int cycles, int stride, Optional<Double> rate) {
    return new Workload(new Range(0, cycles), stride, rate, Map.of(), Split.NONE);
  }
}
