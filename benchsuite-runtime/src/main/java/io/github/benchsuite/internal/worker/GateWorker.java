package io.github.benchsuite.internal.worker;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.metering.GateSpec;
import io.github.benchsuite.internal.metering.LocalMeter;
import io.github.benchsuite.internal.metering.ShapeCounter;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Carries out the commands on one scaling gate. */
final class GateWorker implements Worker {
  private final GateSpec<?> gate;
  private final LocalMeter meter;
  private @Nullable ShapeCounter shapes;

  GateWorker(ForkCommand.PrepareGate prepare) throws Throwable {
    gate = SuiteLoader.register(prepare.className()).findGate(prepare.gate());
    meter = new LocalMeter(gate, prepare.meter(), Optional.empty());
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> LocalMeter.uncaught(thrown).printStackTrace(ForkMain.LOG));
  }

  @Override
  public Reply obey(ForkCommand command) throws Throwable {
    if (command instanceof ForkCommand.ReadGate read) {
      return new Reply.GateRead(meter.read(read.role(), read.base()), meter.uncounted());
    } else if (command instanceof ForkCommand.CompareOutputs compare) {
      return new Reply.OutputsCompared(meter.firstDifference(compare.load()));
    } else if (command instanceof ForkCommand.RunExamples) {
      shapes = new ShapeCounter(gate);
      return new Reply.ExamplesRun(shapes.runExamples());
    } else if (command instanceof ForkCommand.RepeatExamples) {
      shapes().repeatExamples();
      return new Reply.Done();
    } else if (command instanceof ForkCommand.ScreenShape screen) {
      return new Reply.ShapeScreened(
          shapes().screen(screen.shape(), screen.n(), screen.limit()), shapes().seenUncounted());
    } else if (command instanceof ForkCommand.CountShape count) {
      return new Reply.ShapeCounted(
          shapes().count(count.shape(), count.n(), count.limit()), shapes().seenUncounted());
    } else if (command instanceof ForkCommand.FindHotSpots find) {
      return new Reply.HotSpotsFound(shapes().locate(find.shape(), find.base(), find.scaled()));
    } else if (command instanceof ForkCommand.ListUncounted) {
      return new Reply.Uncounted(shapes().missed());
    }
    throw new IllegalArgumentException("Not a command for a gate: " + command);
  }

  private ShapeCounter shapes() {
    return requireNonNull(shapes);
  }
}
