package io.github.benchsuite.internal.review;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.page.ModuleReports;
import io.github.benchsuite.internal.page.Verdict;
import io.github.benchsuite.internal.report.Captions;
import io.github.benchsuite.internal.report.ComparisonReport;
import io.github.benchsuite.internal.report.GateReport;
import io.github.benchsuite.internal.report.GrowthText;
import io.github.benchsuite.internal.report.LoadTables;
import io.github.benchsuite.internal.report.ResultTables;
import io.github.benchsuite.internal.report.Table;
import io.github.benchsuite.internal.report.VerdictText;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.results.Tone;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The text for a pull request: the verdict, the worst rows with their causes, and the rest in a
 * fold.
 */
public final class Comment {
  private static final int LEADING = 10;
  private static final int LINES_OF_A_CAUSE = 3;

  /** Something from one job's reports, with what goes before its name. */
  private record Named<T>(String prefix, T item) {}

  private final List<JobReports> jobs;
  private final CommentBody body = new CommentBody();

  private Comment(List<JobReports> jobs) {
    this.jobs = jobs;
  }

  /**
   * Returns the Markdown for some jobs' reports.
   *
   * @param head the commit that they must be of, if that is known
   * @param runPage the address of the CI's page for this run
   */
  public static String of(List<JobReports> jobs, Optional<String> head, Optional<String> runPage) {
    Comment comment = new Comment(jobs);
    List<Named<TestCase>> explained = comment.explainedTests();
    comment.lead(Gaps.in(jobs, head), explained);
    comment.fold(explained);
    return comment.withFooter(runPage);
  }

  /** Returns the Markdown for a run that left no reports, so that no earlier verdict stands. */
  public static String withoutResults(String why, Optional<String> runPage) {
    Comment comment = new Comment(List.of());
    comment.heading(Tone.BAD, "No verdict");
    comment.body.add(InertText.prose(why));
    return comment.withFooter(runPage);
  }

  private void lead(List<String> gaps, List<Named<TestCase>> explained) {
    Verdict verdict =
        Verdict.of(
            jobs.stream()
                .map(job -> new ModuleReports("", job.reports(), Map.of(), List.of()))
                .toList(),
            jobs.stream().flatMap(job -> job.failureLines().stream()).toList());
    if (gaps.isEmpty() || verdict.tone() == Tone.BAD) {
      heading(verdict.tone(), verdict.headline());
    } else {
      heading(Tone.DOUBTFUL, "Incomplete. " + verdict.headline());
    }
    body.list(gaps.stream().map(InertText::prose).toList());
    List<Named<Comparison>> notable =
        ofEachJob(job -> entriesOf(job).filter(entry -> Tone.of(entry) != Tone.PLAIN))
            .sorted(Comparator.comparing(Named::item, Comparison.WORST_FIRST))
            .toList();
    body.table(tableOf(notable.stream().limit(LEADING).toList()));
    body.list(causes(explained.stream().limit(LEADING)));
    body.list(
        ofEachJob(job -> LoadTables.conclusions(job.reports().rows()).stream())
            .limit(LEADING)
            .map(sentence -> InertText.prose(sentence.prefix + sentence.item))
            .toList());
    if (Math.max(notable.size(), explained.size()) > LEADING) {
      body.add("These are the worst " + LEADING + ". The others are below.");
    }
    List<String> advice =
        VerdictText.howToAccept(
            notable.stream().map(Named::item).filter(Comparison::showsSlowdown).toList());
    if (!advice.isEmpty()) {
      body.add(advice.get(0));
      body.add(InertText.block(advice.subList(1, advice.size())));
    }
  }

  private void heading(Tone tone, String headline) {
    String sign =
        switch (tone) {
          case BAD -> "❌ ";
          case DOUBTFUL -> "⚠️ ";
          case GOOD -> "✅ ";
          case PLAIN -> "";
        };
    body.add("### " + sign + "Benchmarks: " + InertText.prose(headline));
  }

  private List<Named<TestCase>> explainedTests() {
    return ofEachJob(job -> TestCase.allOf(job.reports(), job.failureLines()).stream())
        .filter(test -> !test.item.reasons().isEmpty())
        .sorted(Comparator.comparing(test -> test.item.status()))
        .toList();
  }

  /** Gives each cause once, after the names of the tests that have it. */
  private static List<String> causes(Stream<Named<TestCase>> tests) {
    return tests
        .collect(
            groupingBy(
                test -> causeOf(test.item),
                LinkedHashMap::new,
                mapping(test -> InertText.code(test.prefix + test.item.id()), Collectors.toList())))
        .entrySet()
        .stream()
        .map(cause -> Suggestions.few(cause.getValue()) + ": " + cause.getKey())
        .toList();
  }

  /** A reason's further lines are code, or a tool's output. */
  private static String causeOf(TestCase test) {
    return test.reasons().stream()
        .limit(LINES_OF_A_CAUSE)
        .flatMap(
            reason ->
                Stream.concat(
                    reason.lines().limit(1).map(InertText::prose),
                    reason.lines().skip(1).limit(LINES_OF_A_CAUSE).map(InertText::code)))
        .collect(joining("<br>"));
  }

  private static Table tableOf(List<Named<Comparison>> entries) {
    return new Table(
            "",
            List.of("benchmark", "before", "after", "change", "verdict"),
            entries.stream()
                .map(
                    each -> {
                      VerdictText text = new VerdictText(each.item);
                      return List.of(
                          each.prefix + each.item.subject().title(),
                          text.before(),
                          text.after(),
                          each.item.change().percentText(),
                          text.verdict());
                    })
                .toList())
        .withoutEmptyColumns();
  }

  private void fold(List<Named<TestCase>> explained) {
    body.close("<details><summary>All results</summary>");
    body.list(causes(explained.stream().skip(LEADING)));
    for (JobReports job : jobs) {
      if (jobs.size() > 1) {
        body.add("#### " + InertText.code(nameOf(job)));
      }
      Reports reports = job.reports();
      reports
          .comparison()
          .ifPresentOrElse(this::addComparison, () -> reports.results().ifPresent(this::addRows));
      if (reports.comparison().isPresent()) {
        addTables(LoadTables.of(reports.rows()));
      }
      reports.scaling().map(GateReport::new).ifPresent(this::addGates);
    }
    if (body.isFull()) {
      body.close("The rest does not fit into a comment. The build's reports have it all.");
    }
    body.close("</details>");
  }

  private void addComparison(Comparisons all) {
    ComparisonReport report = new ComparisonReport(all);
    body.add(InertText.prose(report.method()));
    body.table(report.table());
    addSentences(report.warnings(), report.reach(), report.notes());
  }

  private void addRows(Results results) {
    addTables(ResultTables.of(results));
    addSentences(
        Captions.smokeNotice(results).stream().toList(),
        GrowthText.sentences(results),
        Captions.warnings(results));
  }

  private void addTables(List<Table> tables) {
    for (Table table : tables) {
      if (!table.lines().isEmpty()) {
        body.add(InertText.code(table.title()));
        body.table(table);
      }
    }
  }

  private void addGates(GateReport report) {
    body.table(report.table());
    addSentences(report.warnings(), report.notes(), List.of());
  }

  private void addSentences(List<String> first, List<String> second, List<String> third) {
    body.list(Stream.of(first, second, third).flatMap(List::stream).map(InertText::prose).toList());
  }

  private String withFooter(Optional<String> runPage) {
    List<String> commits = jobs.stream().flatMap(JobReports::commits).map(Run::abbreviate).toList();
    List<String> oldSides =
        jobs.stream()
            .flatMap(job -> job.reports().comparison().stream())
            .map(Comparisons::against)
            .toList();
    String measured =
        "By benchsuite"
            + (commits.isEmpty() ? "" : ", at commit " + Suggestions.few(commits))
            + (oldSides.isEmpty() ? "" : ", against " + Suggestions.few(oldSides))
            + ".";
    body.close(
        "<sub>"
            + InertText.prose(measured)
            + runPage.map(page -> " [See the run](" + page + ").").orElse("")
            + "</sub>");
    return body.toString();
  }

  private static Stream<Comparison> entriesOf(JobReports job) {
    return job.reports().comparison().stream().flatMap(all -> all.comparisons().stream());
  }

  private <T> Stream<Named<T>> ofEachJob(Function<JobReports, Stream<T>> items) {
    return jobs.stream()
        .flatMap(
            job -> {
              String prefix = jobs.size() > 1 ? nameOf(job) + ": " : "";
              return items.apply(job).map(item -> new Named<>(prefix, item));
            });
  }

  /** Jobs of one module, as on several JDKs, are told apart by their folders. */
  private String nameOf(JobReports job) {
    String name = job.name();
    return jobs.stream().filter(other -> other.name().equals(name)).count() > 1
        ? job.folder().replaceFirst("[/\\\\]target[/\\\\]benchmarks$", "")
        : name;
  }
}
