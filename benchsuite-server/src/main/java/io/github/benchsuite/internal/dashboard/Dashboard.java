package io.github.benchsuite.internal.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.page.Block;
import io.github.benchsuite.internal.page.Grid;
import io.github.benchsuite.internal.page.Page;
import io.github.benchsuite.internal.page.Verdict;
import io.github.benchsuite.internal.protocol.BenchmarkInfo;
import io.github.benchsuite.internal.protocol.Identity;
import io.github.benchsuite.internal.protocol.Limits;
import io.github.benchsuite.internal.protocol.Listing;
import io.github.benchsuite.internal.protocol.RunInfo;
import io.github.benchsuite.internal.report.InfoTables;
import io.github.benchsuite.internal.results.Tone;
import io.github.benchsuite.internal.team.Catalog;
import io.github.benchsuite.internal.team.Paging;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The pages of one organisation's results. */
public record Dashboard(Catalog catalog, Identity user, Links links) {
  /** A form that searches the runs. */
  private record Search(String path, String words) implements Block {}

  /** A form that picks two runs. */
  private record Picker(String path, List<Pick> earlier, List<Pick> later) implements Block {}

  private record Pick(String id, String name, boolean chosen) {
    static List<Pick> among(List<RunInfo> runs, int chosen) {
      return runs.stream()
          .map(run -> new Pick(run.id(), run.name(), run.equals(runs.get(chosen))))
          .toList();
    }
  }

  public Page benchmarks(Paging paging) {
    Listing<BenchmarkInfo> page = catalog.benchmarks("", paging);
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        page.items().isEmpty()
            ? Block.Text.of(
                "Nothing has been uploaded yet. Set BENCHSUITE_URL and BENCHSUITE_API_KEY, and run any goal that measures.")
            : Grid.untitled(InfoTables.ofBenchmarks(page.items()))
                .withLinks(line -> links.runs(page.items().get(line).slug())));
    onward(page, "More benchmarks", links.home() + "?").ifPresent(blocks::add);
    return header()
        .over(
            plain("Benchmarks of " + user.org()), List.of(new Page.Section("Benchmarks", blocks)));
  }

  public Page runs(String slug, String words, Paging paging) {
    Listing<RunInfo> page =
        words.isEmpty()
            ? catalog.runs(slug, paging)
            : catalog.search(slug, run -> hasAll(words, run), paging);
    List<RunInfo> runs = page.items();
    List<Block> blocks = new ArrayList<>(List.of(new Search(links.runs(slug), words)));
    if (runs.isEmpty()) {
      blocks.add(
          Block.Text.of(
              page.next() == null
                  ? "No run was found."
                  : "No run was found among the newer ones."));
    }
    if (runs.size() > 1) {
      blocks.add(new Picker(links.sideBySide(slug), Pick.among(runs, 1), Pick.among(runs, 0)));
    }
    blocks.add(
        Grid.untitled(InfoTables.ofRuns(runs))
            .withLinks(line -> links.run(slug, runs.get(line).id()))
            .withTones("outcome", line -> runs.get(line).tone()));
    onward(page, "Older runs", links.runs(slug) + "?q=" + URLEncoder.encode(words, UTF_8) + "&")
        .ifPresent(blocks::add);
    return header()
        .in(slug)
        .over(
            plain("Runs of " + slug),
            List.of(new Page.Section("Runs", blocks)),
            runs.stream().anyMatch(RunInfo::mayChange));
  }

  public Page run(String slug, String id) {
    RunView view =
        new RunView(
            links,
            catalog.run(slug, id),
            catalog.moduleReports(slug, id),
            catalog.artifacts(slug, id, Paging.first(Limits.PAGE)));
    return header()
        .in(slug, new Link(view.run().name(), links.run(slug, id)))
        .over(view.heading(), view.sections(), view.run().mayChange());
  }

  public Page trends(String slug, Optional<String> branch, int runs) {
    TrendsView view = new TrendsView(links, slug, branch, runs, catalog.trends(slug, branch, runs));
    return header().in(slug).over(view.heading(), view.sections());
  }

  public Page sideBySide(String slug, String a, String b) {
    SideBySide view =
        new SideBySide(
            links,
            new SideBySide.Side(catalog.run(slug, a), catalog.reports(slug, a)),
            new SideBySide.Side(catalog.run(slug, b), catalog.reports(slug, b)));
    return header()
        .in(slug)
        .over(
            plain(
                "Two runs of " + slug,
                "A is " + view.a().run().name() + ", and B is " + view.b().run().name() + ".",
                "They were not measured in turns, so a change may be noise and gets no verdict."),
            view.sections());
  }

  private PageHeader header() {
    return PageHeader.home(links, user);
  }

  /** Whether a run's line in the list, or its whole commit, has each of some words. */
  private static boolean hasAll(String words, RunInfo run) {
    String line =
        (String.join(" ", InfoTables.ofRuns(List.of(run)).lines().get(0))
                + " "
                + requireNonNullElse(run.commit(), ""))
            .toLowerCase(Locale.ROOT);
    return Stream.of(words.toLowerCase(Locale.ROOT).split("\\s+", -1)).allMatch(line::contains);
  }

  private static Verdict plain(String headline, String... details) {
    return new Verdict(Tone.PLAIN, headline, List.of(details));
  }

  private static Optional<Block> onward(Listing<?> page, String text, String start) {
    return Optional.ofNullable(page.next())
        .map(next -> new Link(text, start + "after=" + URLEncoder.encode(next, UTF_8)));
  }
}
