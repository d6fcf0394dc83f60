package io.github.benchsuite.internal.history;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.stats.ChangePoints;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A timeline, and how it changed.
 *
 * @param label what sets it apart from the row's other timelines, or empty if there are none
 */
public record AnalyzedTimeline(Timeline timeline, String label, List<ChangePoints.Shift> shifts) {

  /**
   * Of each timeline: first those that got worse, the largest change among them first, and then the
   * longest.
   */
  public static List<AnalyzedTimeline> allOf(List<Timeline> timelines) {
    Map<String, List<Conditions>> byTitle =
        timelines.stream()
            .collect(
                groupingBy(Timeline::title, Collectors.mapping(Timeline::conditions, toList())));
    return timelines.parallelStream()
        .map(
            timeline ->
                new AnalyzedTimeline(
                    timeline,
                    timeline.conditions().besides(requireNonNull(byTitle.get(timeline.title()))),
                    ChangePoints.in(
                        timeline.samples().stream().mapToDouble(Timeline.Sample::value).toArray())))
        .sorted(
            Comparator.comparing((AnalyzedTimeline analyzed) -> analyzed.shifts.isEmpty())
                .thenComparing(analyzed -> -analyzed.worst())
                .thenComparing(analyzed -> -analyzed.timeline.samples().size()))
        .toList();
  }

  /** Its title, with its label. */
  public String name() {
    return timeline.title() + (label.isEmpty() ? "" : " (" + label + ")");
  }

  /** Whether a shift is for the worse. */
  public boolean worsens(ChangePoints.Shift shift) {
    return (shift.after() > shift.before()) == (timeline.better() == Row.Direction.LOWER);
  }

  public Run runAt(int index) {
    return timeline.samples().get(index).run();
  }

  private double worst() {
    return shifts.stream()
        .mapToDouble(
            shift -> (worsens(shift) ? 1 : -1) * Math.abs(shift.after() / shift.before() - 1))
        .max()
        .orElse(0);
  }
}
