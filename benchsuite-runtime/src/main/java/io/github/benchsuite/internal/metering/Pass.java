package io.github.benchsuite.internal.metering;

import io.github.benchsuite.Operation;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.Load;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.stack.Frames;
import io.github.benchsuite.internal.timing.LazyResults;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a function over fresh inputs. Making it is the set-up, and only running it counts. */
final class Pass<T extends @Nullable Object> {
  private static final int MAX_CAUSES = 5;

  /** The sink. A volatile write is one that the JIT must make for every result. */
  @SuppressWarnings("UnusedVariable")
  private volatile @Nullable Object result;

  private final Operation<T> function;
  private final String part;
  private final int size;

  /** Not a list, whose methods the agent would count. */
  private final @Nullable Object[] inputs;

  Pass(GateSpec<T> gate, Meter.Role role, Load load) throws GateFailure {
    function = role == Meter.Role.REAL ? gate.function() : gate.twin().orElseThrow();
    part = role == Meter.Role.REAL ? "the function" : "the twin";
    size = load.size();
    inputs = new Object[load.count()];
    for (int i = 0; i < inputs.length; i++) {
      try {
        inputs[i] = gate.generator().generate(i, size);
      } catch (Throwable thrown) {
        throw failureAt(i, "the generator", thrown);
      }
    }
    reset(gate);
  }

  static void reset(GateSpec<?> gate) throws GateFailure {
    try {
      gate.reset().run();
    } catch (Throwable thrown) {
      throw failure("beforePass", thrown);
    }
  }

  /** All passes of a meter share what completes their lazy results. */
  void run(LazyResults lazy) throws GateFailure {
    for (int i = 0; i < inputs.length; i++) {
      Object output = outputOf(i);
      try {
        lazy.complete(output, inputs[i]);
      } catch (LazyResults.Unreadable e) {
        throw new GateFailure("cannot measure " + part + ". " + e.getMessage());
      } catch (Throwable thrown) {
        throw failureAt(i, "the lazy result of " + part, thrown);
      }
      result = output;
    }
  }

  /** Runs it, and keeps the results. Lazy ones are left for their comparison to read. */
  List<@Nullable Object> outputs() throws GateFailure {
    List<@Nullable Object> outputs = new ArrayList<>();
    for (int i = 0; i < inputs.length; i++) {
      outputs.add(outputOf(i));
    }
    return outputs;
  }

  @SuppressWarnings({"unchecked", "NullAway"}) // The generator made it, as a T.
  private @Nullable Object outputOf(int index) throws GateFailure {
    try {
      return function.apply((T) inputs[index]);
    } catch (Throwable thrown) {
      throw failureAt(index, part, thrown);
    }
  }

  private GateFailure failureAt(int index, String source, Throwable thrown) {
    // If the heap is full, this makes room for the message.
    Arrays.fill(inputs, null);
    return failure(source + ", on input " + index + " of size " + size, thrown);
  }

  /** Names what was thrown and where, but not its message, which may well quote the input. */
  static GateFailure failure(String source, Throwable thrown) {
    Throwable root = thrown;
    for (int depth = 0; root.getCause() != null && depth < MAX_CAUSES; depth++) {
      root = root.getCause();
    }
    return new GateFailure(
        "threw "
            + root.getClass().getName()
            + " from "
            + source
            + Frames.userFrame(root.getStackTrace())
                .map(frame -> ", in " + Frames.name(frame))
                .orElse(""),
        root.getStackTrace());
  }
}
