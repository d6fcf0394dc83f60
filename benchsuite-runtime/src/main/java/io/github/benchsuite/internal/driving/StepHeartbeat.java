package io.github.benchsuite.internal.driving;

import io.github.benchsuite.internal.task.InFlight;
import io.github.benchsuite.internal.wire.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Tells the controller each second which steps are running, which no record says until they end.
 */
final class StepHeartbeat implements AutoCloseable {
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(job -> new Thread(job, "benchsuite-heartbeat"));

  StepHeartbeat(Map<String, ? extends RunningTask.Lane<?>> lanes, Consumer<Reply> controller) {
    Runnable beat = () -> controller.accept(new Reply.Heartbeat(stepsIn(lanes)));
    // The first is ahead of the tasks, so that none of them waits for its classes to load.
    beat.run();
    Future<?> unused = timer.scheduleWithFixedDelay(beat, 1, 1, TimeUnit.SECONDS);
  }

  @Override
  public void close() {
    timer.shutdown();
  }

  private static List<InFlight> stepsIn(Map<String, ? extends RunningTask.Lane<?>> lanes) {
    List<InFlight> steps = new ArrayList<>();
    lanes.forEach(
        (participant, lane) ->
            lane.inFlight()
                .forEach((step, gauge) -> steps.add(new InFlight(participant, step, gauge.get()))));
    steps.removeIf(step -> step.count() == 0);
    return steps;
  }
}
