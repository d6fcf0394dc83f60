package io.github.benchsuite.internal.plan;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.binding.Chains;
import io.github.benchsuite.internal.declare.TaskDeclaration;
import io.github.benchsuite.internal.declare.WorkloadDeclaration;
import io.github.benchsuite.internal.results.WorkloadSetup;
import io.github.benchsuite.internal.settings.Partition;
import io.github.benchsuite.internal.settings.TaskSettings;
import io.github.benchsuite.internal.settings.WorkloadSettings;
import io.github.benchsuite.internal.workload.Binding;
import io.github.benchsuite.internal.workload.Range;
import io.github.benchsuite.internal.workload.Share;
import io.github.benchsuite.internal.workload.Workload;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A workload under the settings, which beat its code.
 *
 * @param rate over all clients
 */
public record WorkloadPlan(
    Range cycles,
    int stride,
    Optional<Double> rate,
    Collection<WorkloadSettings.Chain> chains,
    Partition partition) {

  /** Returns a workload that only the settings define. */
  public static WorkloadPlan of(Range cycles, TaskSettings settings) {
    WorkloadSettings set = settings.workload();
    return new WorkloadPlan(
        cycles, set.stride().orElse(1), set.rate(), set.bindings(), settings.partition());
  }

  /**
   * Plans a task benchmark's workload, or returns empty if it is none. Its declaration must have no
   * faults.
   */
  static Optional<WorkloadPlan> of(TaskDeclaration task, TaskSettings settings) {
    WorkloadDeclaration own = task.workload();
    WorkloadSettings set = settings.workload();
    if (!task.phases().isEmpty() || !(own.saysAnything() || set.saysAnything())) {
      return Optional.empty();
    }
    int stride = set.stride().or(own::stride).orElse(1);
    Range declared =
        own.cycles()
            .map(WorkloadSettings::cycles)
            .orElse(new Range(0, task.iterations().orElse(1)));
    Range cycles =
        set.cycles()
            .or(
                () ->
                    settings
                        .iterations()
                        .filter(any -> own.cycles().isEmpty())
                        .map(count -> new Range(0, count)))
            .orElse(
                settings.smoke()
                    ? new Range(
                        declared.start(), declared.start() + Math.min(declared.size(), stride))
                    : declared);
    Map<String, WorkloadSettings.Chain> chains = new LinkedHashMap<>();
    own.bindings()
        .forEach(
            (name, text) -> chains.put(name, new WorkloadSettings.Chain(name, text, text, "")));
    set.bindings().forEach(chain -> chains.put(chain.name(), chain));
    return Optional.of(
        new WorkloadPlan(
            cycles,
            stride,
            set.rate().or(own::rate).filter(any -> !settings.smoke() || set.cycles().isPresent()),
            chains.values(),
            settings.partition()));
  }

  /** What a fork runs. */
  public Workload workload() {
    Map<String, Binding> bindings = new LinkedHashMap<>();
    chains.forEach(chain -> bindings.put(chain.name(), reader().parse(chain)));
    return new Workload(cycles, stride, rate, bindings, partition.split());
  }

  /** What results say of it. */
  public WorkloadSetup setup() {
    Map<String, String> typed = new LinkedHashMap<>();
    chains.forEach(chain -> typed.put(chain.name(), chain.typed()));
    Workload workload = workload();
    Share share = workload.share();
    return new WorkloadSetup(
        cycles,
        stride,
        rate.orElse(null),
        typed,
        partition.splits()
            ? new WorkloadSetup.Projection(
                partition.split().client(),
                partition.split().method(),
                share.span(),
                share.size(),
                workload.ownRate().orElse(null))
            : null);
  }

  /** The logical definition, and beside it this client's. */
  public String describe() {
    return setup().describe();
  }

  /** A sentence or two for each binding that cannot be read, or that fails at some cycle. */
  public List<String> faults() {
    List<String> faults = new ArrayList<>();
    for (WorkloadSettings.Chain chain : chains) {
      try {
        reader().check(chain, cycles);
      } catch (IllegalArgumentException e) {
        faults.add(requireNonNull(e.getMessage()));
      }
    }
    return faults;
  }

  /** Sentences that continue its name. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (workload().share().cutsAStride()) {
      warnings.add(
          "has a stride that splitCycles cuts, so two clients run parts of one sequence. Use splitStrides.");
    }
    chains.stream()
        .filter(chain -> partition.splits() && reader().readsTheClient(chain))
        .forEach(
            chain ->
                warnings.add(
                    "is split already, and its binding \""
                        + chain.name()
                        + "\" reads the client too, so its values differ from those of an unsplit run."));
    return warnings;
  }

  private Chains reader() {
    return new Chains(stride, partition.client());
  }
}
