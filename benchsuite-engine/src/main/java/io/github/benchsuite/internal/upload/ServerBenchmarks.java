package io.github.benchsuite.internal.upload;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Part;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.RowName;
import io.github.benchsuite.internal.results.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Says which benchmark on the server each row belongs to: a task's slug, or else its module. */
final class ServerBenchmarks {
  private final String unnamedModule;

  /** Takes the name for a module that its files do not name. */
  ServerBenchmarks(String unnamedModule) {
    this.unnamedModule = unnamedModule;
  }

  /** Results and their comparison, by benchmark. */
  Map<String, Reports> of(Results results, Optional<Comparisons> comparison) {
    Map<String, String> modulesByRun = new HashMap<>();
    Map<String, List<Row>> rows = new LinkedHashMap<>();
    for (Run run : results.runs()) {
      modulesByRun.put(run.id(), moduleOf(run));
      // A shard must be heard of, also if it had nothing to do.
      if (placeOf(run).shard() != null) {
        rows.putIfAbsent(moduleOf(run), new ArrayList<>());
      }
    }
    Map<String, String> benchmarksByRow = new HashMap<>();
    for (Row row : results.results()) {
      String benchmark =
          RowName.of(row).slug().orElse(requireNonNull(modulesByRun.get(row.runId())));
      benchmarksByRow.put(row.benchmarkId(), benchmark);
      rows.computeIfAbsent(benchmark, any -> new ArrayList<>()).add(row);
    }
    String module = moduleOf(results.runs().get(0));
    Map<String, List<Comparison>> verdicts =
        comparison.stream()
            .flatMap(all -> all.comparisons().stream())
            .collect(
                groupingBy(
                    entry -> benchmarksByRow.getOrDefault(entry.subject().benchmarkId(), module)));
    verdicts.keySet().forEach(benchmark -> rows.putIfAbsent(benchmark, List.of()));

    Map<String, Reports> divided = new LinkedHashMap<>();
    rows.forEach(
        (benchmark, own) ->
            divided.put(
                benchmark,
                Reports.of(
                    Optional.of(results.holding(runsOf(benchmark, own, results), own)),
                    comparison.map(all -> all.holding(verdicts.getOrDefault(benchmark, List.of()))),
                    Optional.empty())));
    return divided;
  }

  String named(String module) {
    if (module.isEmpty() && unnamedModule.isEmpty()) {
      throw new UserError(
          "These results name no module. Upload them with Maven in theirs, or name it with --benchmark.");
    }
    return module.isEmpty() ? unnamedModule : module;
  }

  /** A task benchmark goes to one shard whole, so its own run must not wait for the others. */
  private List<Run> runsOf(String benchmark, List<Row> rows, Results results) {
    Set<String> measuring = rows.stream().map(Row::runId).collect(toSet());
    return results.runs().stream()
        .filter(run -> measuring.contains(run.id()) || moduleOf(run).equals(benchmark))
        .map(
            run -> {
              Part place = placeOf(run);
              return run.as(
                  moduleOf(run).equals(benchmark)
                      ? new Part(benchmark, place.client(), place.shard(), place.planDigest())
                      : new Part(moduleOf(run), place.client(), null, null));
            })
        .toList();
  }

  private String moduleOf(Run run) {
    return named(placeOf(run).module());
  }

  private static Part placeOf(Run run) {
    return requireNonNullElse(run.part(), Part.UNKNOWN);
  }
}
