package io.github.benchsuite.internal.worker;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import jdk.jfr.Recording;
import org.jspecify.annotations.Nullable;

/** Lets any worker be profiled or watched. JFR is not loaded until a recording is asked for. */
final class RecordingWorker implements Worker {
  private static final Duration SHORTEST_PERIOD = Duration.ofMillis(1);
  private static final Duration SHORTEST_WAIT = Duration.ofNanos(20_000);

  private final Worker worker;
  private @Nullable Recording recording;

  RecordingWorker(Worker worker) {
    this.worker = worker;
  }

  @Override
  public Reply obey(ForkCommand command) throws Throwable {
    if (command instanceof ForkCommand.ReadWatch) {
      return ThisJvm.watched();
    } else if (command instanceof ForkCommand.StartRecording) {
      start();
    } else if (command instanceof ForkCommand.SaveRecording save) {
      try (Recording finished = requireNonNull(recording)) {
        finished.stop();
        finished.dump(Path.of(save.file()));
      }
    } else {
      return worker.obey(command);
    }
    return new Reply.Done();
  }

  @Override
  public void stop() {
    worker.stop();
  }

  /** It names its events, since JFR's own presets would record the environment and its secrets. */
  private void start() {
    Recording next = new Recording();
    next.enable("jdk.ExecutionSample").withPeriod(SHORTEST_PERIOD);
    next.enable("jdk.NativeMethodSample").withPeriod(SHORTEST_PERIOD);
    next.enable("jdk.ObjectAllocationSample").with("throttle", "2000/s").withStackTrace();
    for (String wait :
        List.of("ThreadSleep", "ThreadPark", "JavaMonitorEnter", "JavaMonitorWait")) {
      next.enable("jdk." + wait).withThreshold(SHORTEST_WAIT).withStackTrace();
    }
    next.start();
    // With no recording left, JFR would undo its changes to the JDK, and with them the warm-up.
    if (recording != null) {
      recording.close();
    }
    recording = next;
  }
}
