package io.github.benchsuite.internal.command;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.plan.WorkloadPlan;
import io.github.benchsuite.internal.settings.ComparisonSettings;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.settings.TaskSettings;
import io.github.benchsuite.internal.workload.Binding;
import io.github.benchsuite.internal.workload.Range;
import io.github.benchsuite.internal.workload.Share;
import io.github.benchsuite.internal.workload.Workload;
import java.util.Collection;
import java.util.List;
import java.util.stream.LongStream;

/** Prints a line for each of this client's cycles, with the value of each binding. */
final class StdoutDriver {
  private StdoutDriver() {}

  static boolean isChosen(Settings settings) {
    return settings.selection().tasks().workload().printsBindings();
  }

  static void print(Goal goal, Settings settings, Console console) {
    TaskSettings tasks = settings.selection().tasks();
    ComparisonSettings comparing = settings.comparing();
    if (goal != Goal.RUN
        || settings.isGateTyped()
        || goal.reference(comparing).isPresent()
        || goal.baselineToSave(comparing).isPresent()) {
      throw tasks
          .workload()
          .driver()
          .orElseThrow()
          .origin()
          .error(
              "the stdout driver measures nothing, so it is only for a plain run. Name another driver or scenario.");
    }
    Range cycles =
        tasks
            .workload()
            .cycles()
            .orElseThrow(
                () ->
                    new UserError(
                        "The stdout driver has no cycles of its own. Give it some, such as cycles=5."));
    WorkloadPlan plan = WorkloadPlan.of(cycles, tasks);
    if (!plan.faults().isEmpty()) {
      throw new UserError(String.join("\n", plan.faults()));
    }
    plan.warnings().forEach(warning -> console.warn("The workload " + warning));
    if (tasks.partition().splits()) {
      console.info("The workload has " + plan.describe() + ".");
    }
    Workload workload = plan.workload();
    Collection<Binding> bindings =
        workload.bindings().isEmpty()
            ? List.of(new Binding("cycle", List.of()))
            : workload.bindings().values();
    Share share = workload.share();
    try {
      for (long number = 0; number < share.sequences(); number++) {
        Range sequence = share.sequence(number);
        LongStream.range(sequence.start(), sequence.end())
            .mapToObj(
                cycle ->
                    bindings.stream()
                        .map(each -> each.name() + "=" + each.at(cycle))
                        .collect(joining(" ")))
            .forEach(console::print);
      }
    } catch (Binding.Undefined e) {
      throw new UserError(requireNonNull(e.getMessage()));
    }
  }
}
