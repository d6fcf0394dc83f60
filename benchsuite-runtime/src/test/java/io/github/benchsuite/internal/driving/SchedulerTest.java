package io.github.benchsuite.internal.driving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.TaskOrder;
import io.github.benchsuite.internal.task.Schedule;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Times are only ever checked from below, which no slow machine can break. */
class SchedulerTest {
  private final List<String> started = Collections.synchronizedList(new ArrayList<>());

  @ParameterizedTest
  @CsvSource({
    "PARTICIPANT, a0cold a1warm a2warm b0cold b1warm b2warm",
    "ROUND, a0cold b0cold a1warm b1warm a2warm b2warm"
  })
  void oneAtATimeTheOrderIsExact(TaskOrder order, String expected) throws Exception {
    run(
        new Schedule(
            List.of("a", "b"),
            List.of(new Schedule.Phase("cold", 1), new Schedule.Phase("warm", 2)),
            1,
            Duration.ZERO,
            order),
        (participant, index, phase) -> started.add(participant + index + phase));

    assertThat(String.join(" ", started)).isEqualTo(expected);
  }

  @Test
  void everyTaskRunsOnceWithinTheCapAndNoBarrierIsCrossed() throws Exception {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 100; i++) {
      TaskOrder order = i % 2 == 0 ? TaskOrder.PARTICIPANT : TaskOrder.ROUND;
      Schedule schedule =
          new Schedule(
              List.of("a", "b", "c", "d").subList(0, random.nextInt(1, 5)),
              List.of(
                  new Schedule.Phase("x", random.nextInt(1, 9)),
                  new Schedule.Phase("y", random.nextInt(1, 9))),
              random.nextInt(1, 7),
              Duration.ZERO,
              order);
      List<String> waves = Collections.synchronizedList(new ArrayList<>());
      AtomicInteger inFlight = new AtomicInteger();
      started.clear();

      run(
          schedule,
          (participant, index, phase) -> {
            String wave =
                order == TaskOrder.ROUND ? Integer.toString(100 + index) : participant + phase;
            assertThat(inFlight.incrementAndGet()).isLessThanOrEqualTo(schedule.concurrency());
            waves.add(wave);
            started.add(participant + index);
            LockSupport.parkNanos(100_000);
            waves.add(wave);
            inFlight.decrementAndGet();
          });

      assertThat(started)
          .doesNotHaveDuplicates()
          .hasSize((int) schedule.tasksOfEach() * schedule.participants().size());
      assertThat(waves).isSorted();
    }
  }

  @Test
  void aBurstIsAllInFlightAtOnce() throws Exception {
    CountDownLatch all = new CountDownLatch(200);

    run(
        schedule(200, 200, 0, TaskOrder.PARTICIPANT),
        (participant, index, phase) -> {
          all.countDown();
          assertThat(all.await(1, TimeUnit.MINUTES)).isTrue();
        });
  }

  @ParameterizedTest
  @EnumSource(TaskOrder.class)
  void aStaggerHoldsEachTaskBackEvenAfterAnInterrupt(TaskOrder order) throws Exception {
    long start = System.nanoTime();

    run(
        schedule(5, 2, 30, order),
        (participant, index, phase) -> {
          assertThat(Thread.currentThread().isInterrupted()).isFalse();
          assertThat(System.nanoTime() - start).isGreaterThanOrEqualTo(index * 30_000_000L);
          Thread.currentThread().interrupt();
        });
  }

  @Test
  void whatTheRunnerThrowsEndsTheSchedule() {
    assertThatThrownBy(
            () ->
                run(
                    schedule(5, 1, 0, TaskOrder.PARTICIPANT),
                    (participant, index, phase) -> {
                      started.add(participant);
                      throw new IOException("fatal");
                    }))
        .isInstanceOf(IOException.class);
    assertThat(started).hasSize(1);
  }

  private static Schedule schedule(int tasks, int concurrency, int staggerMillis, TaskOrder order) {
    return new Schedule(
        List.of("a"),
        List.of(new Schedule.Phase("", tasks)),
        concurrency,
        Duration.ofMillis(staggerMillis),
        order);
  }

  private static void run(Schedule schedule, Scheduler.Runner runner) throws Exception {
    try (Scheduler scheduler = new Scheduler(schedule, runner)) {
      scheduler.run();
    }
  }
}
