package io.github.benchsuite.internal.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.page.Block;
import io.github.benchsuite.internal.page.Grid;
import io.github.benchsuite.internal.page.HistoryView;
import io.github.benchsuite.internal.page.Page;
import io.github.benchsuite.internal.page.Verdict;
import io.github.benchsuite.internal.report.HistoryReport;
import io.github.benchsuite.internal.report.Table;
import io.github.benchsuite.internal.results.Tone;
import io.github.benchsuite.internal.team.Trends;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A benchmark's timelines, and what they leave out.
 *
 * @param branch the one that is drawn against the main branch
 * @param runs how many of each branch were asked for
 */
record TrendsView(Links links, String slug, Optional<String> branch, int runs, Trends trends) {
  private static final int MORE_RUNS = 1_000;

  /** A form that picks a branch. */
  private record Branches(String path, int runs, List<Pick> picks) implements Block {}

  private record Pick(String name, boolean chosen) {}

  Verdict heading() {
    List<String> details = new ArrayList<>();
    details.add(
        trends.timelines().isEmpty()
            ? "No run of the main branch has a row to follow yet."
            : "Over the main branch's newest " + Quantities.count(runs, "run") + " at most.");
    branch.ifPresent(
        name ->
            details.add(
                trends.branches().contains(name)
                    ? "The runs on " + name + " are drawn against them."
                    : "No run is of the branch " + name + "."));
    if (branch.isEmpty() && !trends.branches().isEmpty()) {
      details.add("The runs on " + Suggestions.few(trends.branches()) + " are left out.");
    }
    return new Verdict(Tone.PLAIN, "Trends of " + slug, details);
  }

  List<Page.Section> sections() {
    List<Block> history = new ArrayList<>();
    if (!trends.branches().isEmpty()) {
      history.add(
          new Branches(
              links.trends(slug),
              runs,
              trends.branches().stream()
                  .map(name -> new Pick(name, branch.equals(Optional.of(name))))
                  .toList()));
    }
    Map<String, String> pages = new HashMap<>(trends.storedRuns());
    pages.replaceAll((id, run) -> links.run(slug, run));
    history.addAll(new HistoryView(new HistoryReport(slug, trends.timelines()), pages).blocks());
    return Stream.of(
            new Page.Section("History", history),
            new Page.Section("Left out", leftOut()),
            new Page.Section("Further back", furtherBack()))
        .filter(section -> !section.blocks().isEmpty())
        .toList();
  }

  private List<Block> leftOut() {
    List<List<String>> lines =
        trends.leftOut().entrySet().stream()
            .map(run -> List.of(run.getKey(), run.getValue()))
            .toList();
    return lines.isEmpty()
        ? List.of()
        : List.of(
            Grid.untitled(new Table("", List.of("run", "why"), lines))
                .withLinks(line -> links.run(slug, lines.get(line).get(0))));
  }

  private List<Block> furtherBack() {
    String query =
        "?runs="
            + MORE_RUNS
            + branch.map(name -> "&branch=" + URLEncoder.encode(name, UTF_8)).orElse("");
    return runs < MORE_RUNS && trends.hasOlder()
        ? List.of(
            new Link(
                "Show up to " + Quantities.count(MORE_RUNS, "run"), links.trends(slug) + query))
        : List.of();
  }
}
