package io.github.benchsuite.internal.team;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.benchsuite.internal.history.Timeline;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.store.Database;
import io.github.benchsuite.internal.store.StoredPart;
import io.github.benchsuite.internal.store.StoredRun;
import io.github.benchsuite.internal.store.Tables;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps the merges up to date. That is no part of an upload, or a thousand clients that end
 * together would each wait for a merge of all. It happens soon after, or when a run is asked for.
 */
public final class RunMerger {
  private final Database database;

  /** By run, so that all who watch one wait for the same merge. */
  private final LoadingCache<Long, Object> locks =
      Caffeine.newBuilder().weakValues().build(run -> new Object());

  RunMerger(Database database) {
    this.database = database;
  }

  public void catchUp() {
    database.read(tables -> tables.runs().stale()).forEach(this::current);
  }

  /** Returns a run with every part merged that had finished. */
  StoredRun current(StoredRun run) {
    if (!run.isStale()) {
      return run;
    }
    synchronized (locks.get(run.id())) {
      return database
          .read(tables -> tables.runs().withId(run.id()))
          .filter(now -> now.mergedParts() >= run.finishedParts())
          .orElseGet(() -> merge(run));
    }
  }

  private StoredRun merge(StoredRun run) {
    Map<String, Reports> parts = database.read(tables -> finishedIn(run, tables));
    MergedRun mergedRun = assemble(parts);
    String digest = Json.inOneLine(mergedRun.digest());
    String reports = Json.inOneLine(mergedRun.reports());
    Optional<String> essence =
        mergedRun.reports().results().map(Timeline::essenceOf).map(Json::inOneLine);
    database.change(
        tables -> tables.runs().keepMerge(run.id(), parts.size(), digest, essence, reports));
    return new StoredRun(
        run.id(), run.name(), run.startedAt(), parts.size(), parts.size(), Optional.of(digest));
  }

  private static Map<String, Reports> finishedIn(StoredRun run, Tables tables) {
    Map<String, Reports> parts = new LinkedHashMap<>();
    for (StoredPart part : tables.parts().ofRun(run.id())) {
      tables
          .parts()
          .reports(part.id())
          .ifPresent(json -> parts.put(part.name(), Json.read(json, Reports.class)));
    }
    return parts;
  }

  private static MergedRun assemble(Map<String, Reports> parts) {
    try {
      return MergedRun.of(parts);
    } catch (RuntimeException e) {
      return MergedRun.failed(e);
    }
  }
}
