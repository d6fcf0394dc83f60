package io.github.benchsuite.calibration.paired;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.pair.SideFailure;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.stats.Statistics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sums a journal up, as the tables of docs/figures.md. */
public final class Scorecard {
  private static final String HEADER = "| | All | Idle | Busy | Held out |\n|:--|--:|--:|--:|--:|";
  private static final Predicate<JournalLine> COSTLY_EDIT = each -> each.job().hasCostlyEdit();
  private static final Predicate<JournalLine> IDENTICAL =
      planted(Plant.EVEN, 0).and(COSTLY_EDIT.negate());
  private static final Predicate<JournalLine> EVENLY_SLOWED =
      planted(Plant.EVEN, 5).or(planted(Plant.EVEN, 10));
  private static final Predicate<JournalLine> REGRESSION = called(Comparison.Verdict.REGRESSION);
  private static final Predicate<JournalLine> LEANS =
      called(Comparison.Verdict.INCONCLUSIVE)
          .and(each -> each.percent() > each.job().threshold() && each.low() > 0);

  private final List<JournalLine> all;

  private Scorecard(List<JournalLine> all) {
    this.all = all;
  }

  public static void print(Path journal) throws IOException {
    Scorecard card = new Scorecard(JournalLine.allIn(journal));
    System.out.println(card.all.size() + " of " + Job.all().size() + " comparisons\n");
    card.printRates();
    card.printWorkloads();
  }

  public static void printResampled(Path journal) throws IOException, SideFailure {
    Scorecard card = new Scorecard(JournalLine.allIn(journal));
    Resampling.print(card.evenly(false), card.evenly(true));
  }

  public static void printBudgeted(Path journal) throws IOException {
    Scorecard card = new Scorecard(JournalLine.allIn(journal));
    Resampling.printBudgeted(card.evenly(false), card.evenly(true));
  }

  public static void printJmh(Path journal) throws IOException {
    Scorecard card = new Scorecard(JournalLine.allIn(journal));
    System.out.println(card.all.size() + " of " + Job.ofJmh().size() + " comparisons\n");
    System.out.println(HEADER);
    Predicate<JournalLine> slowed = planted(Plant.EVEN, 10);
    card.line("Identical code is called a regression", IDENTICAL, count(REGRESSION));
    card.line(
        "Identical code is inconclusive",
        IDENTICAL,
        count(called(Comparison.Verdict.INCONCLUSIVE)));
    card.line("The costly edit is called a regression", COSTLY_EDIT, count(REGRESSION));
    card.line("+10% is called a regression", slowed, count(REGRESSION));
    card.line("+10% is inconclusive", slowed, count(called(Comparison.Verdict.INCONCLUSIVE)));
    card.line("Median time", each -> true, Scorecard::medianSeconds);
  }

  private void printRates() {
    System.out.println(HEADER);
    line("Identical code is called a regression", IDENTICAL, count(REGRESSION));
    line(
        "… of those with an edit",
        IDENTICAL.and(each -> each.job().edit() != Edit.NONE),
        count(REGRESSION));
    line(
        "Identical code is inconclusive",
        IDENTICAL,
        count(called(Comparison.Verdict.INCONCLUSIVE)));
    line("… and leans to a regression", IDENTICAL, count(LEANS));
    line(
        "Identical code is called an improvement",
        IDENTICAL,
        count(called(Comparison.Verdict.IMPROVEMENT)));
    line("The costly edit is called a regression", COSTLY_EDIT, count(REGRESSION));
    for (int percent : List.of(10, 5, 2)) {
      Predicate<JournalLine> slowed = planted(Plant.EVEN, percent);
      line(
          "+"
              + percent
              + "% is called a regression"
              + (percent < 10 ? ", at a threshold of " + percent / 2 : ""),
          slowed,
          count(REGRESSION));
      line("… or leans to one", slowed, count(REGRESSION.or(LEANS)));
      line("… or is called unchanged", slowed, count(called(Comparison.Verdict.UNCHANGED)));
    }
    line(
        "The interval holds the planted slowdown",
        EVENLY_SLOWED,
        count(each -> each.low() <= each.job().percent() && each.job().percent() <= each.high()));
    line(
        "The interval holds 0, for identical code",
        IDENTICAL,
        count(each -> each.low() <= 0 && 0 <= each.high()));
    for (Plant plant : EnumSet.complementOf(EnumSet.of(Plant.EVEN))) {
      line(
          "+30% as " + words(plant) + " is called a regression",
          planted(plant, 30),
          count(REGRESSION));
    }
    line("Median time for identical code", IDENTICAL, Scorecard::medianSeconds);
    line("Median time for a regression", EVENLY_SLOWED.and(REGRESSION), Scorecard::medianSeconds);
    System.out.println();
  }

  private List<JournalLine> evenly(boolean busy) {
    return all.stream()
        .filter(each -> each.job().plant() == Plant.EVEN && each.job().busy() == busy)
        .toList();
  }

  private void printWorkloads() {
    System.out.println(
        "| Benchmark | A call | Identical code: unchanged | Median time | +10% caught | +5% caught |\n|:--|--:|--:|--:|--:|--:|");
    for (Work work : Work.values()) {
      Predicate<JournalLine> on = each -> each.job().work() == work;
      System.out.println(
          Stream.of(
                  words(work) + (Work.HELD_OUT.contains(work) ? " (held out)" : ""),
                  cell(
                      on.and(IDENTICAL),
                      some ->
                          Quantities.time(
                              Statistics.median(
                                  some.stream()
                                      .map(each -> (double) each.pairs().get(0).baselineNanos())
                                      .toList()))),
                  cell(on.and(IDENTICAL), count(called(Comparison.Verdict.UNCHANGED))),
                  cell(on.and(IDENTICAL), Scorecard::medianSeconds),
                  cell(on.and(planted(Plant.EVEN, 10)), count(REGRESSION)),
                  cell(on.and(planted(Plant.EVEN, 5)), count(REGRESSION)))
              .collect(joining(" | ", "| ", " |")));
    }
  }

  private void line(
      String title, Predicate<JournalLine> among, Function<List<JournalLine>, String> figure) {
    Stream<Predicate<JournalLine>> columns =
        Stream.of(
            each -> true,
            each -> !each.job().busy(),
            each -> each.job().busy(),
            each -> Work.HELD_OUT.contains(each.job().work()));
    System.out.println(
        columns
            .map(column -> cell(among.and(column), figure))
            .collect(joining(" | ", "| " + title + " | ", " |")));
  }

  private String cell(Predicate<JournalLine> among, Function<List<JournalLine>, String> figure) {
    List<JournalLine> some = all.stream().filter(among).toList();
    return some.isEmpty() ? "" : figure.apply(some);
  }

  private static Function<List<JournalLine>, String> count(Predicate<JournalLine> hit) {
    return some -> some.stream().filter(hit).count() + " of " + some.size();
  }

  private static String medianSeconds(List<JournalLine> some) {
    return String.format(
        Locale.ROOT, "%.1f s", Statistics.median(some.stream().map(JournalLine::seconds).toList()));
  }

  private static Predicate<JournalLine> planted(Plant plant, int percent) {
    return each -> each.job().plant() == plant && each.job().percent() == percent;
  }

  private static Predicate<JournalLine> called(Comparison.Verdict verdict) {
    return each -> each.verdict() == verdict;
  }

  static String words(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
