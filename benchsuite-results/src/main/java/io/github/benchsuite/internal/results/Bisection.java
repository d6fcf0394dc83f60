package io.github.benchsuite.internal.results;

import static io.github.benchsuite.internal.stack.Frames.name;
import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.results.Comparison.Change;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The content of a bisect file. Commits are full hashes.
 *
 * @param firstBad absent unless the search is sure of one
 * @param suspects the commits that may be the first slow one, oldest first
 * @param commits those that were tried, in that order
 */
public record Bisection(
    int format,
    String generatedAt,
    String module,
    String benchmarkId,
    String metric,
    String good,
    String bad,
    @Nullable String firstBad,
    List<String> suspects,
    List<Probe> commits) {
  /** The version of the file's layout. */
  public static final int FORMAT = 1;

  public Bisection {
    requireNonNull(generatedAt, "generated_at");
    requireNonNull(module, "module");
    requireNonNull(good, "good");
    requireNonNull(bad, "bad");
    ResultsFile.requireAll(suspects, "suspects");
    ResultsFile.requireAll(commits, "commits");
  }

  /**
   * One commit, paired with the good one.
   *
   * @param reason why it got no pairs: it was skipped, or runs the same code as another commit
   */
  public record Probe(
      String commit,
      String subject,
      Outcome outcome,
      @Nullable Change change,
      @Nullable String reason) {
    public Probe {
      requireNonNull(commit, "commit");
      requireNonNull(subject, "subject");
      requireNonNull(outcome, "outcome");
    }
  }

  /** What a commit turned out to be. */
  public enum Outcome {
    FAST,
    SLOW,
    /** Its pairs did not settle the question. */
    UNSURE,
    /** It does not build, or the benchmark does not run on it. */
    SKIPPED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The trial of the first bad commit, if there is such a commit. */
  public Optional<Probe> culprit() {
    return commits.stream().filter(probe -> probe.commit.equals(firstBad)).findFirst();
  }
}
