package io.github.benchsuite.internal.driving;

import io.github.benchsuite.StepRecord;
import io.github.benchsuite.TaskRecord;
import io.github.benchsuite.internal.task.Attempt;
import io.github.benchsuite.internal.task.Ending;
import io.github.benchsuite.internal.task.Value;
import io.github.benchsuite.internal.task.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A task's or a step's record, as users' code reads it. */
abstract class RecordView {
  private final Ending ending;
  private final Map<String, Value> data;

  private RecordView(Ending ending, Map<String, Value> data) {
    this.ending = ending;
    this.data = data;
  }

  public final boolean succeeded() {
    return ending.succeeded();
  }

  public final double latencyMs() {
    return ending.latencyMs();
  }

  public final Optional<String> errorCode() {
    return ending.errorCode();
  }

  public final Optional<String> error() {
    return ending.error();
  }

  public final Map<String, @Nullable Object> data() {
    return Values.toPlain(data);
  }

  @Override
  public String toString() {
    return error().orElse("success") + " after " + latencyMs() + " ms, " + data();
  }

  static final class OfTask extends RecordView implements TaskRecord {
    private final Attempt task;

    OfTask(Attempt task) {
      super(task.ending(), task.data());
      this.task = task;
    }

    @Override
    public String participant() {
      return task.participant();
    }

    @Override
    public int taskIndex() {
      return Attempt.asInt(task.taskIndex());
    }

    @Override
    public long cycle() {
      return task.cycle().orElse(task.taskIndex());
    }

    @Override
    public List<StepRecord> steps() {
      return task.steps().stream().<StepRecord>map(OfStep::new).toList();
    }
  }

  private static final class OfStep extends RecordView implements StepRecord {
    private final String name;

    OfStep(Attempt.Step step) {
      super(step.ending(), step.data());
      this.name = step.name();
    }

    @Override
    public String name() {
      return name;
    }
  }
}
