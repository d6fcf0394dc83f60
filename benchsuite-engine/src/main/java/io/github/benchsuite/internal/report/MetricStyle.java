package io.github.benchsuite.internal.report;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.declare.DisplaySpec;
import io.github.benchsuite.internal.declare.ScoringSpec;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.results.TaskResult;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/**
 * How a task's metric is shown: as its display says, else as its scoring, else as its key suggests.
 */
public record MetricStyle(
    String key, String label, String unit, Optional<Integer> decimals, boolean higherIsBetter) {
  /** The last words of a key, and what they stand for. */
  private record Suffix(String words, String unit, boolean higherIsBetter) {}

  /** The first that fits counts. */
  private static final List<Suffix> SUFFIXES =
      List.of(
          new Suffix("per s|per sec|per second", "/s", true),
          new Suffix("per ms", "/ms", true),
          new Suffix("per min|per minute", "/min", true),
          new Suffix("rps|qps|(?<=ops )sec", "/s", true),
          new Suffix("(?-i:MBps)|mbs", "MB/s", true),
          new Suffix("kbps", "kbps", true),
          new Suffix("mbps", "Mbps", true),
          new Suffix("gbps", "Gbps", true),
          new Suffix("pct|percent", "%", true),
          new Suffix("ns|nanos", "ns", false),
          new Suffix("us|micros", "µs", false),
          new Suffix("ms|millis", "ms", false),
          new Suffix("s|sec|seconds", "s", false),
          new Suffix("bytes", "B", false),
          new Suffix("kb", "kB", false),
          new Suffix("mb", "MB", false),
          new Suffix("gb", "GB", false));

  public static MetricStyle of(String key, TaskResult task) {
    MetricStyle guess = guess(key);
    Optional<DisplaySpec.OfMetric> shown = task.display().metric(key);
    Optional<ScoringSpec.Scored> scored =
        Optional.ofNullable(task.scoring()).flatMap(spec -> spec.metric(key));
    return new MetricStyle(
        key,
        shown.flatMap(DisplaySpec.OfMetric::label).orElse(guess.label),
        shown
            .flatMap(DisplaySpec.OfMetric::unit)
            .or(() -> scored.map(ScoringSpec.Scored::unit))
            .orElse(guess.unit),
        shown.flatMap(DisplaySpec.OfMetric::decimals),
        shown
            .flatMap(DisplaySpec.OfMetric::higherIsBetter)
            .or(() -> scored.map(ScoringSpec.Scored::higherIsBetter))
            .orElse(guess.higherIsBetter));
  }

  public static MetricStyle guess(String key) {
    String words = titleCase(key);
    for (Suffix suffix : SUFFIXES) {
      Matcher matcher = Pattern.compile("(?i)(.+?) (?:" + suffix.words + ")").matcher(words);
      if (matcher.matches()) {
        return new MetricStyle(
            key, matcher.group(1), suffix.unit, Optional.empty(), suffix.higherIsBetter);
      }
    }
    return new MetricStyle(key, words, "", Optional.empty(), true);
  }

  /** Such as "Create Bucket" for create-bucket, create_bucket or createBucket. */
  static String titleCase(String name) {
    String title =
        Stream.of(name.split("[-_\\s]+|(?<=[\\p{Ll}\\d])(?=\\p{Lu})", -1))
            .filter(word -> !word.isEmpty())
            .map(WordUtils::capitalize)
            .collect(joining(" "));
    return title.isEmpty() ? name : title;
  }

  public String format(double value) {
    String number =
        decimals
            .map(digits -> String.format(Locale.ROOT, "%,." + digits + "f", value))
            .orElseGet(() -> Quantities.number(value));
    return (number + " " + unit).strip();
  }
}
