package io.github.benchsuite.internal.team;

import io.github.benchsuite.internal.page.ModuleReports;
import io.github.benchsuite.internal.page.RecordSample;
import io.github.benchsuite.internal.protocol.ArtifactInfo;
import io.github.benchsuite.internal.protocol.BenchmarkInfo;
import io.github.benchsuite.internal.protocol.Limits;
import io.github.benchsuite.internal.protocol.Listing;
import io.github.benchsuite.internal.protocol.Manifest;
import io.github.benchsuite.internal.protocol.Opening;
import io.github.benchsuite.internal.protocol.RunInfo;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.UnknownFields;
import io.github.benchsuite.internal.store.Database;
import io.github.benchsuite.internal.store.PartTable;
import io.github.benchsuite.internal.store.StoredPart;
import io.github.benchsuite.internal.store.StoredRun;
import io.github.benchsuite.internal.store.Tables;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Answers one organisation's questions about its results. */
public final class Catalog {
  /** Each holds all rows of a run. */
  private static final int HISTORY_PAGE = 100;

  /** A search reads so many runs for one page. */
  private static final int SEARCHED = 2_000;

  private final Database database;
  private final InstantSource clock;
  private final LiveScores liveScores;
  private final RunMerger merger;
  private final long orgId;

  Catalog(
      Database database, InstantSource clock, RunMerger merger, LiveScores liveScores, long orgId) {
    this.database = database;
    this.clock = clock;
    this.liveScores = liveScores;
    this.merger = merger;
    this.orgId = orgId;
  }

  /** An empty module stands for any. */
  public Listing<BenchmarkInfo> benchmarks(String module, Paging paging) {
    return paging.fetch(
        most ->
            database.read(tables -> tables.benchmarks().list(orgId, module, paging.after(), most)),
        BenchmarkInfo::slug);
  }

  public Listing<RunInfo> runs(String slug, Paging paging) {
    return storedRuns(slug, paging).map(run -> describe(slug, run).withoutParts());
  }

  /** A page of the runs that pass a test. It may have none, and still not be the last. */
  public Listing<RunInfo> search(String slug, Predicate<RunInfo> wanted, Paging paging) {
    Listing<StoredRun> stored = storedRuns(slug, new Paging(paging.after(), SEARCHED));
    List<RunInfo> found = new ArrayList<>();
    for (StoredRun run : stored.items()) {
      Optional.of(describe(slug, run).withoutParts()).filter(wanted).ifPresent(found::add);
      if (found.size() == paging.limit()) {
        return new Listing<>(found, run.cursor().toString());
      }
    }
    return new Listing<>(found, stored.next());
  }

  public RunInfo run(String slug, String name) {
    return describe(slug, read(find -> find.run(slug, name)));
  }

  /** Returns the merged reports of a run's finished parts. */
  public Reports reports(String slug, String name) {
    StoredRun run = merger.current(read(find -> find.run(slug, name)));
    return database
        .read(tables -> tables.runs().mergedReports(run.id()))
        .map(json -> Json.read(json, Reports.class))
        .orElse(Reports.NONE);
  }

  /** What its page shows: also the rows that are still being measured, and some records. */
  public ModuleReports moduleReports(String slug, String name) {
    Reports merged = reports(slug, name);
    return read(
        find -> {
          RunStatus runStatus = statusOf(find.run(slug, name), find.tables());
          Reports all = liveScores.addTo(merged, runStatus.current(), find.tables());
          return new ModuleReports(
              slug,
              all,
              RecordSample.of(
                  all.rows(), any -> new RecordReader(find.tables()).sampleOf(runStatus.all())),
              List.of());
        });
  }

  /** The results of its runs, the newest first, as far as timelines need them. */
  public Listing<Results> history(String slug, Paging paging) {
    Listing<StoredRun> runs = storedRuns(slug, paging.atMost(HISTORY_PAGE)).map(merger::current);
    return new Listing<>(
        runs.items().parallelStream().flatMap(run -> essenceOf(run).stream()).toList(),
        runs.next());
  }

  /** Its timelines over so many of the main branch's newest runs, and as many of another branch. */
  public Trends trends(String slug, Optional<String> otherBranch, int most) {
    long benchmark = read(find -> find.benchmark(slug));
    List<StoredRun> main =
        database.read(tables -> tables.runs().newestOn(benchmark, Optional.empty(), most + 1));
    List<StoredRun> other =
        otherBranch.isEmpty()
            ? List.of()
            : database.read(tables -> tables.runs().newestOn(benchmark, otherBranch, most));
    return Trends.of(
        Stream.concat(main.stream().limit(most), other.stream())
            .map(merger::current)
            .toList()
            .parallelStream()
            .map(run -> Trends.Points.of(run.name(), essenceOf(run)))
            .toList(),
        otherBranch,
        database.read(tables -> tables.runs().otherBranches(benchmark, Limits.PAGE)),
        main.size() > most);
  }

  public Listing<ArtifactInfo> artifacts(String slug, String run, Paging paging) {
    String part = StringUtils.substringBefore(paging.after(), '/');
    String name = StringUtils.substringAfter(paging.after(), '/');
    return paging.fetch(
        most ->
            read(
                find ->
                    find.tables().artifacts().ofRun(find.run(slug, run).id(), part, name, most)),
        last -> last.part() + "/" + last.name());
  }

  public byte[] artifact(String slug, String part, String artifact) {
    return read(find -> find.tables().artifacts().content(find.part(slug, part).id(), artifact))
        .orElseThrow(() -> Refusal.absent("The part has no artifact " + artifact + "."));
  }

  /** Returns a part's manifest as JSON, with any field that only a later release knows. */
  public String manifest(String slug, String name) {
    return read(
        find -> {
          StoredPart part = find.part(slug, name);
          PartTable parts = find.tables().parts();
          Opening opening = part.opening().with(parts.plan(part.id()).orElse(null));
          return UnknownFields.write(
              Manifest.of(slug, name, opening).with(part.progress()), parts.asSent(part.id()));
        });
  }

  /** Returns a part's reports as JSON, with any field that only a later release knows. */
  public String reportsOfPart(String slug, String name) {
    return read(find -> find.tables().parts().reports(find.part(slug, name).id())).orElse("{}");
  }

  /** Returns a part's records as the lines that were sent. */
  public Listing<String> records(String slug, String name, Paging paging) {
    long from = paging.start(0L, text -> Math.max(0, Long.parseLong(text)));
    return read(
        find -> {
          StoredPart part = find.part(slug, name);
          List<String> lines = new RecordReader(find.tables()).from(part, from, paging.limit());
          long next = from + lines.size();
          return new Listing<>(lines, next < part.records() ? Long.toString(next) : null);
        });
  }

  private Optional<Results> essenceOf(StoredRun run) {
    return database
        .read(tables -> tables.runs().essence(run.id()))
        .map(json -> Json.read(json, Results.class));
  }

  private Listing<StoredRun> storedRuns(String slug, Paging paging) {
    StoredRun.Cursor after = paging.start(StoredRun.Cursor.START, StoredRun.Cursor::parse);
    return paging.fetch(
        most -> read(find -> find.tables().runs().list(find.benchmark(slug), after, most)),
        last -> last.cursor().toString());
  }

  /** The parts are read first, so that none is called complete while the merge still lacks it. */
  private RunInfo describe(String slug, StoredRun run) {
    RunStatus runStatus = database.read(tables -> statusOf(run, tables));
    int finished = (int) runStatus.all().stream().filter(StoredPart::finished).count();
    return runStatus.describe(slug, merger.current(run.withFinished(finished)));
  }

  private RunStatus statusOf(StoredRun run, Tables tables) {
    return new RunStatus(tables.parts().ofRun(run.id()), clock.instant());
  }

  private <T> T read(Function<Lookup, T> query) {
    return database.read(tables -> query.apply(new Lookup(tables, orgId)));
  }
}
