package io.github.benchsuite.internal.merge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Part;
import io.github.benchsuite.internal.results.Results;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Joins the verdicts of the parts. Each stays as its own process reached it. */
final class ComparisonMerge {
  private ComparisonMerge() {}

  /** Returns the joined verdicts, or empty if no part was compared. */
  static Optional<Comparisons> of(
      RowMerge rows, Map<String, Comparisons> byFile, Results results, MergeProblems problems) {
    // The runs of a file that was merged before share one comparison.
    Set<String> files = new HashSet<>();
    List<InputPart.OfRows> judged =
        rows.inputs().stream()
            .filter(input -> byFile.containsKey(input.file()) && files.add(input.file()))
            .toList();
    if (judged.isEmpty()) {
      return Optional.empty();
    }
    Function<InputPart.OfRows, Comparisons> comparisonOf =
        input -> requireNonNull(byFile.get(input.file()));
    problems.agree(
        "The comparison",
        "old side",
        judged,
        input -> input,
        input -> comparisonOf.apply(input).against());
    rows.inputs().stream()
        .filter(input -> !files.contains(input.file()))
        .forEach(
            input ->
                problems.fault(
                    "The comparison: there is a gap, since "
                        + input.file()
                        + " has no comparison.json of its run beside it."));
    Map<String, List<InputPart.OfRows>> byModule =
        judged.stream()
            .collect(groupingBy(input -> input.part().module(), LinkedHashMap::new, toList()));
    Set<Comparison> entries = new LinkedHashSet<>();
    for (List<InputPart.OfRows> inputs : byModule.values()) {
      List<Comparison> ofModule = new ArrayList<>();
      for (InputPart.OfRows input : inputs) {
        comparisonOf.apply(input).comparisons().stream()
            .filter(entry -> !rows.isReplaced(input, entry.subject().benchmarkId()))
            .forEach(entry -> ofModule.add(placed(entry, input.part(), rows)));
      }
      entries.addAll(comparisonOf.apply(inputs.get(0)).holding(ofModule).entriesOfWholeModule());
    }
    List<Comparisons> all = judged.stream().map(comparisonOf).toList();
    Comparisons first = all.get(0);
    return Optional.of(
        new Comparisons(
            Comparisons.FORMAT,
            results.generatedAt(),
            all.stream().map(Comparisons::module).distinct().collect(joining(", ")),
            first.against(),
            first.baselineLabel(),
            first.baselineCommit(),
            all.stream().allMatch(each -> each.newModule() != null) ? true : null,
            all.stream().flatMap(each -> each.notes().stream()).distinct().toList(),
            all.stream().flatMap(each -> each.warnings().stream()).distinct().toList(),
            unreachedByAll(all).orElse(null),
            List.copyOf(entries)));
  }

  /** Returns the methods that no part reached. Each module's parts know only its own changes. */
  private static Optional<List<String>> unreachedByAll(List<Comparisons> parts) {
    Map<String, Set<String>> byModule = new HashMap<>();
    for (Comparisons part : parts) {
      if (part.unreached() != null) {
        Set<String> own = new HashSet<>(part.unreached());
        byModule.computeIfAbsent(part.module(), any -> own).retainAll(own);
      }
    }
    Set<String> reached =
        parts.stream()
            .flatMap(part -> part.comparisons().stream())
            .flatMap(entry -> Stream.ofNullable(entry.reached()).flatMap(List::stream))
            .collect(toSet());
    return Optional.of(byModule.values())
        .filter(modules -> !modules.isEmpty())
        .map(
            modules ->
                modules.stream()
                    .flatMap(Set::stream)
                    .filter(method -> !reached.contains(method))
                    .distinct()
                    .sorted()
                    .toList());
  }

  /** Every part says alike what the tree lacks, and that is kept once. */
  private static Comparison placed(Comparison entry, Part part, RowMerge rows) {
    Comparison named = entry.inSuite(rows.suiteOf(part.module(), entry.subject().suite()));
    return part.client() == null || entry.verdict() == Comparison.Verdict.MISSING
        ? named
        : named.withNotes(List.of("Client " + part.client() + " judged its own share."));
  }
}
