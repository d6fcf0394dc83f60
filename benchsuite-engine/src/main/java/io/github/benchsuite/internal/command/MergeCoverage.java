package io.github.benchsuite.internal.command;

import io.github.benchsuite.internal.gate.Status;
import io.github.benchsuite.internal.host.Failures;
import io.github.benchsuite.internal.merge.ExpectedModules;
import io.github.benchsuite.internal.merge.Inputs;
import io.github.benchsuite.internal.merge.Merge;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.plan.RowFilters;
import io.github.benchsuite.internal.results.Part;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.Scaling;
import io.github.benchsuite.internal.settings.Setting;
import io.github.benchsuite.internal.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks that a merge holds all that its gate is meant to judge. */
record MergeCoverage(Settings settings, Console console) {

  /** Returns what should fail the build. The modules that are left out need have no part. */
  Failures check(Inputs inputs, Merge merge, Set<String> leftOut) {
    List<String> faults = new ArrayList<>();
    absent(inputs, Part.Role.HAS_PART, leftOut).ifPresent(faults::add);
    // Measuring only some modules may be on purpose, but then the gate has to say so.
    absent(inputs, Part.Role.NOT_BUILT, leftOut)
        .ifPresent(settings.comparing().isGated() ? faults::add : console::warn);
    if (merge.results().isPresent() && merge.comparison().isEmpty()) {
      String sentence =
          "No part was compared, so no regression can fail this build. Have each part run compare.";
      if (settings.isGateTyped()) {
        faults.add(sentence);
      } else if (settings.comparing().isGated()) {
        console.warn(sentence);
      }
    }
    faults.addAll(missingResults(merge));
    return Failures.faults(faults);
  }

  private static Optional<String> absent(Inputs inputs, Part.Role role, Set<String> leftOut) {
    List<String> modules =
        ExpectedModules.absentFrom(inputs, role).stream()
            .filter(module -> !leftOut.contains(module))
            .toList();
    if (modules.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        "No part is of "
            + Quantities.count(modules.size(), "module")
            + " with benchmarks: "
            + Suggestions.few(modules)
            + ". Run what is missing and add it to the inputs, or leave it out of Maven's merge: -pl '!:"
            + modules.get(0)
            + "'.");
  }

  /** The parts have checked that what a file requires exists, but never saw what is typed here. */
  private List<String> missingResults(Merge merge) {
    List<Scaling.Gate> gates = merge.scaling().map(Scaling::gates).orElse(List.of());
    RowFilters filters =
        new RowFilters(
            settings.selection(),
            Stream.concat(
                    merge.results().stream()
                        .flatMap(all -> all.results().stream())
                        .map(RowName::of),
                    gates.stream().map(MergeCoverage::nameOf))
                .toList());
    Stream<String> absent =
        settings.selection().required().stream()
            .filter(any -> settings.isTyped(Setting.REQUIRED_RESULTS))
            .filter(required -> !filters.namesAny(required))
            .map(
                required ->
                    required.origin().place()
                        + ": no part has a result named \""
                        + required.name()
                        + "\". Add its part to the inputs, or correct the name.");
    Stream<String> skipped =
        gates.stream()
            .filter(gate -> gate.status() == Status.SKIPPED)
            .filter(gate -> filters.requires(nameOf(gate)))
            .map(gate -> SkippedTasks.forbidden(gate.gateId(), Setting.REQUIRED_RESULTS));
    return Stream.concat(absent, skipped).toList();
  }

  private static RowName nameOf(Scaling.Gate gate) {
    int colon = gate.gateId().indexOf(':');
    return RowName.of(
        gate.gateId().substring(0, Math.max(0, colon)), gate.gateId().substring(colon + 1));
  }
}
