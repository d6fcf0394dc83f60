package io.github.benchsuite.internal.worker;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.Participant;
import io.github.benchsuite.Task;
import io.github.benchsuite.TaskOptions;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.driving.TaskDraft;
import io.github.benchsuite.internal.driving.TaskDriver;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/** A task benchmark. */
final class TaskRegistration<P extends Participant> extends Registration implements TaskOptions {
  private final TaskDraft<P> config;
  private final Task<P> task;

  TaskRegistration(TaskDraft<P> config, Task<P> task) {
    super(config.declaration().slug(), Optional.empty());
    this.config = config;
    this.task = requireNonNull(task, "task");
  }

  /** In a trial, code that does not link must be told from code that fails. */
  TaskDriver<P> driver(ForkCommand.RunTasks command, Consumer<Reply> controller) {
    return new TaskDriver<>(
        config,
        task,
        command,
        controller,
        thrown -> command.trial() && StackLocation.faultOf(thrown) == Reply.Fault.UNLINKED);
  }

  @Override
  Declaration declaration() {
    return declaration(Declaration.Mode.TASK, 1, false, Optional.of(config.declaration()));
  }

  @Override
  public TaskOptions timeout(Duration limit) {
    setTimeout(limit);
    return this;
  }

  @Override
  public TaskOptions jvmArgs(String... arguments) {
    addJvmArgs(arguments);
    return this;
  }
}
