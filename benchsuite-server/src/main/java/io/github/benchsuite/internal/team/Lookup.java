package io.github.benchsuite.internal.team;

import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.protocol.BenchmarkInfo;
import io.github.benchsuite.internal.protocol.Limits;
import io.github.benchsuite.internal.store.StoredPart;
import io.github.benchsuite.internal.store.StoredRun;
import io.github.benchsuite.internal.store.Tables;
import java.util.List;

/** Finds what a caller names, within the caller's organisation. Nothing else leads to its data. */
record Lookup(Tables tables, long orgId) {
  long benchmark(String slug) {
    return tables.benchmarks().find(orgId, slug).orElseThrow(() -> noBenchmark(slug));
  }

  StoredRun run(String slug, String name) {
    return tables
        .runs()
        .find(benchmark(slug), name)
        .orElseThrow(
            () ->
                Refusal.absent(
                    slug + " has no run \"" + name + "\". The list of its runs has their ids."));
  }

  StoredPart part(String slug, String name) {
    return tables.parts().find(benchmark(slug), name).orElseThrow(() -> noPart(slug, name));
  }

  static Refusal noPart(String slug, String name) {
    return Refusal.absent(slug + " has no part \"" + name + "\". Open it first.");
  }

  private Refusal noBenchmark(String slug) {
    List<String> known =
        tables.benchmarks().list(orgId, "", "", Limits.PAGE).stream()
            .map(BenchmarkInfo::slug)
            .toList();
    return Refusal.absent(
        "No benchmark is named \""
            + slug
            + "\". "
            + (known.isEmpty()
                ? "Nothing has been uploaded yet."
                : Suggestions.offer(slug, known)));
  }
}
