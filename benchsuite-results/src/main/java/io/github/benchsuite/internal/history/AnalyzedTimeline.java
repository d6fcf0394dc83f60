package io.github.benchsuite.internal.history;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.stats.ChangePoints;
import io.github.benchsuite.internal.stats.Statistics;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A timeline of the main branch, and how it changed.
 *
 * @param label what sets it apart from the row's other timelines, or empty if there are none
 * @param beside the runs of another branch, which take no part in its shifts
 */
public record AnalyzedTimeline(
    Timeline timeline, String label, List<ChangePoints.Shift> shifts, Optional<Beside> beside) {
  /** One or more samples of a branch. */
  public record Beside(String branch, List<Timeline.Sample> samples) {
    public double latest() {
      return samples.get(samples.size() - 1).value();
    }
  }

  /**
   * Of each timeline: first those that got worse, the largest change among them first, and then the
   * longest.
   */
  public static List<AnalyzedTimeline> allOf(List<Timeline> all, BranchChoice branches) {
    List<BranchChoice.Split> timelines =
        all.stream().map(branches::split).filter(not(BranchChoice.Split::isEmpty)).toList();
    Map<String, List<Conditions>> byTitle =
        timelines.stream()
            .map(BranchChoice.Split::all)
            .collect(
                groupingBy(Timeline::title, Collectors.mapping(Timeline::conditions, toList())));
    return timelines.parallelStream()
        .map(
            split ->
                of(
                    split,
                    split
                        .all()
                        .conditions()
                        .besides(requireNonNull(byTitle.get(split.all().title()))),
                    branches))
        .sorted(
            Comparator.comparing((AnalyzedTimeline analyzed) -> analyzed.shifts.isEmpty())
                .thenComparing(analyzed -> -analyzed.worst())
                .thenComparing(analyzed -> -analyzed.timeline.samples().size()))
        .toList();
  }

  /** A row that the main branch has never measured is followed on the other one. */
  private static AnalyzedTimeline of(
      BranchChoice.Split split, String label, BranchChoice branches) {
    List<Timeline.Sample> main = split.main();
    List<Timeline.Sample> other = split.other();
    List<Timeline.Sample> followed = main.isEmpty() ? other : main;
    return new AnalyzedTimeline(
        split.all().with(followed),
        main.isEmpty()
            ? (label.isEmpty() ? "" : label + ", ") + "only on " + branches.other().orElseThrow()
            : label,
        ChangePoints.in(followed.stream().mapToDouble(Timeline.Sample::value).toArray()),
        branches
            .other()
            .filter(any -> !main.isEmpty() && !other.isEmpty())
            .map(name -> new Beside(name, other)));
  }

  /** Where it stands now, after its last shift. */
  public double level() {
    return shifts.isEmpty()
        ? Statistics.median(timeline.samples().stream().map(Timeline.Sample::value).toList())
        : shifts.get(shifts.size() - 1).after();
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
