package io.github.benchsuite.internal.team;

import io.github.benchsuite.internal.page.RecordSample;
import io.github.benchsuite.internal.store.StoredPart;
import io.github.benchsuite.internal.store.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Reads records in amounts that memory can hold, however large each is. */
record RecordReader(Tables tables) {
  private static final long BYTES_AT_ONCE = 16 << 20;

  List<String> from(StoredPart part, long line, int most) {
    return tables
        .records()
        .from(part.id(), line, affordable(most, part.records(), part.recordBytes()));
  }

  /** As many as a chart can show, by lot, and the same ones each time. */
  List<String> sampleOf(List<StoredPart> parts) {
    long total = parts.stream().mapToLong(StoredPart::records).sum();
    int size =
        affordable(
            RecordSample.MOST, total, parts.stream().mapToLong(StoredPart::recordBytes).sum());
    NavigableSet<Long> drawn =
        (total <= size
                ? LongStream.range(0, total)
                : new SplittableRandom(0).longs(0, total).distinct().limit(size))
            .boxed()
            .collect(Collectors.toCollection(TreeSet::new));
    List<String> lines = new ArrayList<>();
    long before = 0;
    for (StoredPart part : parts) {
      long first = before;
      List<Long> own =
          drawn.subSet(first, first + part.records()).stream().map(place -> place - first).toList();
      if (!own.isEmpty()) {
        lines.addAll(tables.records().at(part.id(), own));
      }
      before += part.records();
    }
    return lines;
  }

  private static int affordable(int wanted, long records, long bytes) {
    return bytes == 0
        ? wanted
        : (int) Math.max(1, Math.min(wanted, BYTES_AT_ONCE * records / bytes));
  }
}
