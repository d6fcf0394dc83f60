package io.github.benchsuite.calibration.paired;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.benchsuite.internal.pair.Pair;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Timing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/** A line of the journal, which says what became of a job. */
record JournalLine(
    Job job,
    Comparison.Verdict verdict,
    double percent,
    double low,
    double high,
    double seconds,
    List<Means> matchedPairs,
    List<Means> freePairs) {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  /** All that the rule reads of a pair. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  record Means(float baselineNanos, float currentNanos, long calls, float typicalRatio) {
    static Means of(Pair pair) {
      Timing baseline = pair.baseline().timing().orElseThrow();
      return new Means(
          (float) baseline.meanTimeNs(),
          (float) pair.current().timing().orElseThrow().meanTimeNs(),
          baseline.calls(),
          (float) pair.typicalRatio().orElseThrow());
    }

    /** Returns this pair as if its new side had taken so many times as long. */
    Means times(double factor) {
      return new Means(
          baselineNanos, (float) (factor * currentNanos), calls, (float) (factor * typicalRatio));
    }

    Pair toPair() {
      return Pair.ofMeans(baselineNanos, currentNanos, calls, typicalRatio);
    }
  }

  List<Means> pairs() {
    return Stream.concat(matchedPairs.stream(), freePairs.stream()).toList();
  }

  static List<JournalLine> allIn(Path journal) throws IOException {
    return Files.exists(journal)
        ? MAPPER.readerFor(JournalLine.class).<JournalLine>readValues(journal.toFile()).readAll()
        : List.of();
  }

  void appendTo(Path journal) throws IOException {
    Files.writeString(
        journal,
        MAPPER.writeValueAsString(this) + "\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }
}
