package io.github.benchsuite.internal.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TimingTest {
  @Test
  void samplesAreBatchTimesPerOperation() {
    Timing timing = Timing.of(List.of(List.of(100L, 300L), List.of(200L, 600L)), 10);

    assertThat(timing.samples()).isEqualTo(List.of(List.of(10.0, 30.0), List.of(20.0, 60.0)));
    assertThat(timing.iterations()).isEqualTo(40);
    assertThat(timing.totalTimeNs()).isEqualTo(1_200);
    assertThat(timing.meanTimeNs()).isEqualTo(30);
    assertThat(timing.p50TimeNs()).isEqualTo(20);
  }

  @Test
  void theIntervalIsOverForksHoweverManySamplesAgreeWithinThem() {
    List<List<Long>> forks =
        Stream.of(90L, 100L, 110L).map(nanos -> Collections.nCopies(500, nanos)).toList();

    List<Double> interval = Timing.of(forks, 1).intervalNs();

    assertThat(interval.get(0)).isCloseTo(75.16, within(0.01));
    assertThat(interval.get(1)).isCloseTo(124.84, within(0.01));
    assertThat(Timing.of(forks.subList(0, 1), 1).intervalNs()).isNull();
  }

  @Test
  void theFieldsOfAnyTimingAgreeWithEachOther() {
    Random random = new Random(7);
    for (int i = 0; i < 500; i++) {
      List<List<Long>> forks =
          Stream.generate(() -> random.longs(random.nextInt(1, 40), 0, 1L << 34).boxed().toList())
              .limit(random.nextInt(2, 6))
              .toList();

      Timing t = Timing.of(forks, random.nextLong(1, 1L << 33));

      assertThat(t.meanTimeNs()).isEqualTo((double) t.totalTimeNs() / t.iterations());
      assertThat(t.iterations()).isEqualTo(t.sampleCount() * t.loopsPerSample());
      assertThat(List.of(t.minTimeNs(), t.p50TimeNs(), t.p95TimeNs(), t.p99TimeNs(), t.maxTimeNs()))
          .isSorted();
      assertThat(List.of(0.0, t.intervalNs().get(0), t.meanTimeNs(), t.intervalNs().get(1)))
          .isSorted();
    }
  }
}
