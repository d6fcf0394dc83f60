package io.github.benchsuite.internal.team;

import io.github.benchsuite.internal.history.AnalyzedTimeline;
import io.github.benchsuite.internal.history.BranchChoice;
import io.github.benchsuite.internal.history.Timeline;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The timelines of a benchmark.
 *
 * @param storedRuns by the id of each process's run, the server's run that it is part of
 * @param leftOut by name, why a run has no point on any of them
 * @param branches those besides the main one that have runs
 * @param hasOlder whether the main branch has more runs than were read
 */
public record Trends(
    List<AnalyzedTimeline> timelines,
    Map<String, String> storedRuns,
    Map<String, String> leftOut,
    List<String> branches,
    boolean hasOlder) {
  /**
   * What one run adds to the timelines, which is much smaller than its results.
   *
   * @param whyNone present if it adds no timeline
   */
  record Points(String run, List<Timeline> timelines, Optional<String> whyNone) {
    static Points of(String run, Optional<Results> results) {
      List<Timeline> timelines =
          results.map(all -> Timeline.allIn(all, any -> true)).orElse(List.of());
      return new Points(
          run,
          timelines,
          timelines.isEmpty()
              ? Optional.of(results.map(Trends::whyNoPoint).orElse("No part has sent rows."))
              : Optional.empty());
    }
  }

  static Trends of(
      List<Points> runs, Optional<String> otherBranch, List<String> branches, boolean hasOlder) {
    List<Timeline> points = new ArrayList<>();
    Map<String, String> storedRuns = new HashMap<>();
    Map<String, String> leftOut = new LinkedHashMap<>();
    for (Points each : runs) {
      points.addAll(each.timelines);
      each.timelines.forEach(
          timeline -> storedRuns.put(timeline.samples().get(0).run().id(), each.run));
      each.whyNone.ifPresent(why -> leftOut.put(each.run, why));
    }
    return new Trends(
        AnalyzedTimeline.allOf(
            Timeline.joined(points), new BranchChoice(Optional.empty(), otherBranch)),
        storedRuns,
        leftOut,
        branches,
        hasOlder);
  }

  private static String whyNoPoint(Results results) {
    if (results.runs().stream().anyMatch(Run::wasInterrupted)) {
      return "It was interrupted.";
    }
    return results.isSmoke()
        ? "It is a smoke run."
        : "Its rows failed, were untouched, or have no metric to judge.";
  }
}
