package io.github.benchsuite.internal.profile;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.stats.Statistics;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedStackTrace;
import jdk.jfr.consumer.RecordingFile;

/**
 * What a recording says of a benchmark's own work.
 *
 * @param time in nanoseconds, running or waiting
 * @param allocation in bytes
 */
record JfrFile(Stacks time, Stacks allocation) {
  private static final double NOMINAL_TICK_NANOS = 1e6;

  static JfrFile read(Path file) {
    Counts counted = new Counts();
    try (RecordingFile events = new RecordingFile(file)) {
      while (events.hasMoreEvents()) {
        counted.add(events.readEvent());
      }
    } catch (IOException e) {
      throw new UserError("read " + file, e);
    }
    return counted.result();
  }

  private static final class Counts {
    /** The parser has one object for each distinct stack. */
    final IdentityHashMap<RecordedStackTrace, RecordedStack> known = new IdentityHashMap<>();

    final Map<List<StackTraceElement>, Integer> samples = new HashMap<>();
    final Map<List<StackTraceElement>, Long> waitedNanos = new HashMap<>();
    final Map<List<StackTraceElement>, Cost> bytes = new HashMap<>();
    final Set<Long> allocating = new HashSet<>();
    final List<Double> gapsNanos = new ArrayList<>();
    final Map<Long, Instant> lastSample = new HashMap<>();

    void add(RecordedEvent event) {
      if (event.getStackTrace() == null) {
        return;
      }
      RecordedStack stack = known.computeIfAbsent(event.getStackTrace(), RecordedStack::of);
      String type = event.getEventType().getName();
      boolean running = type.equals("jdk.ExecutionSample");
      if (type.equals("jdk.ObjectAllocationSample")) {
        // A thread's first sample carries all that it allocated before the recording too.
        if (event.getThread() != null
            && !allocating.add(event.getThread().getId())
            && !stack.frames().isEmpty()) {
          double weight = (double) event.getLong("weight");
          bytes.merge(stack.frames(), new Cost(weight, weight * weight), Cost::plus);
        }
      } else if (stack.frames().isEmpty() || !(running || stack.driven())) {
        // A thread that we do not drive, and that does not run, is only idle.
        return;
      } else if (running || type.equals("jdk.NativeMethodSample")) {
        samples.merge(stack.frames(), 1, Integer::sum);
        noteGap(event);
      } else {
        waitedNanos.merge(stack.frames(), event.getDuration().toNanos(), Long::sum);
      }
    }

    private void noteGap(RecordedEvent sample) {
      Instant last =
          lastSample.put(sample.getThread("sampledThread").getId(), sample.getStartTime());
      if (last != null) {
        gapsNanos.add((double) Duration.between(last, sample.getStartTime()).abs().toNanos());
      }
    }

    /** A sample stands for the time between two in a row, which is longer than JFR is asked for. */
    JfrFile result() {
      double tick =
          gapsNanos.size() < 100
              ? NOMINAL_TICK_NANOS
              : Math.min(2 * NOMINAL_TICK_NANOS, Statistics.percentile(gapsNanos, 25));
      Map<List<StackTraceElement>, Cost> time = new HashMap<>();
      samples.forEach((stack, count) -> time.put(stack, new Cost(count, count).times(tick)));
      waitedNanos.forEach(
          (stack, nanos) -> time.merge(stack, new Cost(nanos, nanos * tick), Cost::plus));
      return new JfrFile(new Stacks(time), new Stacks(bytes));
    }
  }
}
