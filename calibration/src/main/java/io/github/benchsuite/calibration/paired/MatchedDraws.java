package io.github.benchsuite.calibration.paired;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.calibration.Maven;
import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.pair.Pair;
import io.github.benchsuite.internal.pair.PairSource;
import io.github.benchsuite.internal.pair.PairedRule;
import io.github.benchsuite.internal.pair.Pairer;
import io.github.benchsuite.internal.pair.SideFailure;
import io.github.benchsuite.internal.results.Comparison;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Measures the same changes in matched and in free pairs, for their spreads and the bias. */
public final class MatchedDraws {

  /** A workload on two releases of its library. */
  private record Upgrade(Work work, String artifact, String from, String to) {}

  private static final List<Work> WORKLOADS =
      List.of(
          Work.REGEX, Work.ESCAPE_HTML, Work.HASH_MAP, Work.METAPHONE, Work.TREE_MAP, Work.JACKSON);

  private static final List<Upgrade> UPGRADES =
      List.of(
          new Upgrade(Work.GSON, "com.google.code.gson:gson", "2.10.1", "2.11.0"),
          new Upgrade(Work.ESCAPE_HTML, "org.apache.commons:commons-text", "1.10.0", "1.12.0"),
          new Upgrade(Work.METAPHONE, "commons-codec:commons-codec", "1.15", "1.17.1"),
          new Upgrade(Work.JACKSON, "com.fasterxml.jackson.core:jackson-core", "2.22.3", "2.23.0"));

  private static final int THRESHOLD = 5;

  private final OwnForks forks = OwnForks.onThisJdk();
  private final Pairer pairer = Pairer.of(OwnForks.SETTINGS, Clock.systemUTC());
  private final int rounds;

  /** For each change, the squared difference between the two kinds, less what noise explains. */
  private final List<Double> squaredBiases = new ArrayList<>();

  private MatchedDraws(int rounds) throws ForkFailure {
    this.rounds = rounds;
  }

  /** Takes the number of pairs of each kind. */
  public static void print(int rounds) throws Exception {
    MatchedDraws figure = new MatchedDraws(rounds);
    printHeader("");
    for (Work work : WORKLOADS) {
      Edit edit = WORKLOADS.indexOf(work) % 2 == 0 ? Edit.GUARD : Edit.EXTRACTED_METHOD;
      Sides sides =
          Sides.planted(figure.forks, PlantedSuite.point(work, Plant.EVEN), work, edit, 5);
      System.out.println(figure.line(Scorecard.words(work) + ", " + Scorecard.words(edit), sides));
    }
    for (Upgrade upgrade : UPGRADES) {
      String title =
          upgrade.artifact.replaceFirst(".*:", "") + " " + upgrade.from + " to " + upgrade.to;
      System.out.println(figure.line(title, figure.sidesOf(upgrade)));
    }
    System.out.printf(
        Locale.ROOT,
        "%nThe root mean square of the bias is %.1f points.%n",
        Math.sqrt(
            Math.max(
                0,
                figure.squaredBiases.stream().mapToDouble(each -> each).average().orElseThrow())));
  }

  /** Prints the same for each {@link JitCliff}, and then the verdict of a whole comparison. */
  public static void printCliffs(int rounds) throws Exception {
    MatchedDraws figure = new MatchedDraws(rounds);
    printHeader(" Verdict |");
    for (JitCliff cliff : JitCliff.values()) {
      Sides sides = Sides.of(figure.forks, cliff);
      PairedRule.Decision decision =
          requireNonNull(
              figure
                  .pairer
                  .compare(sides.old(), sides.current(), THRESHOLD)
                  .decisions()
                  .get(Comparison.MEAN_TIME));
      System.out.println(
          figure.line(Scorecard.words(cliff), sides) + " " + decision.verdict() + " |");
    }
  }

  private static void printHeader(String more) {
    System.out.println(
        "| The change | Free | Matched | Difference |"
            + more
            + "\n|:--|--:|--:|--:|"
            + (more.isEmpty() ? "" : ":--|"));
  }

  private Sides sidesOf(Upgrade upgrade) throws IOException, InterruptedException {
    Path old = Maven.fetch(upgrade.artifact, upgrade.from);
    Path current = Maven.fetch(upgrade.artifact, upgrade.to);
    return Sides.of(forks, PlantedSuite.point(upgrade.work, Plant.EVEN), old, current);
  }

  private String line(String title, Sides sides) throws SideFailure {
    PairSource matchedSource = pairer.matchedPairs(sides.old(), sides.current());
    PairSource freeSource = pairer.freePairs(sides.old(), sides.current());
    List<Pair> matchedPairs = List.of();
    List<Pair> freePairs = List.of();
    for (int round = 0; round < rounds; round++) {
      // As in a comparison, matched pairs end with the first that does not hold.
      if (matchedPairs.size() == round) {
        List<Pair> more = matchedSource.more();
        matchedPairs = more.isEmpty() ? matchedPairs : more;
      }
      freePairs = freeSource.more();
    }

    Spread matched = spreadOf(matchedPairs);
    Spread free = spreadOf(freePairs);
    double difference = matched.mean() - free.mean();
    double noise = matched.varianceOfTheMean() + free.varianceOfTheMean();
    squaredBiases.add(difference * difference - noise);
    return String.format(
        Locale.ROOT,
        "| %s | %s | %s | %s |",
        title,
        free,
        matched
            + (0 < matched.pairs() && matched.pairs() < rounds
                ? " (" + matched.pairs() + " pairs)"
                : ""),
        Double.isNaN(noise)
            ? ""
            : String.format(Locale.ROOT, "%.1f ± %.1f", difference, Math.sqrt(noise)));
  }

  private static Spread spreadOf(List<Pair> pairs) {
    return Spread.of(pairs.stream().map(MatchedDraws::ratioOfMeans).toList());
  }

  private static double ratioOfMeans(Pair pair) {
    return pair.current().value(Comparison.MEAN_TIME).orElseThrow()
        / pair.baseline().value(Comparison.MEAN_TIME).orElseThrow();
  }
}
