package io.github.benchsuite.internal.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import io.github.benchsuite.internal.protocol.Heartbeat;
import io.github.benchsuite.internal.protocol.Opening;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.UnknownFields;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.result.ResultIterable;

/** Parts, and their reports as they were sent. */
public record PartTable(Handle sql) {
  /** Takes an opening, and the JSON that it was read from. */
  public void add(
      long benchmarkId, long runId, String name, Opening opening, String asSent, Instant now) {
    ObjectNode fields = Json.read(UnknownFields.write(opening, asSent), ObjectNode.class);
    JsonNode plan = fields.remove("plan");
    sql.createUpdate(
            """
            insert into parts (benchmark_id, run_id, name, module, finished, heard_at, record_count, record_bytes, progress, opening, planned_rows)
            values (:benchmark, :run, :name, :module, false, :now, 0, 0, :progress, :opening, :plan)
            """)
        .bind("benchmark", benchmarkId)
        .bind("run", runId)
        .bind("name", name)
        .bind("module", opening.place().module())
        .bind("now", now.toEpochMilli())
        .bind("progress", Json.inOneLine(Heartbeat.FIRST))
        .bind("opening", fields.toString())
        .bind("plan", opening.plan() == null ? null : plan.toString())
        .execute();
  }

  public Optional<StoredPart> find(long benchmarkId, String name) {
    return select("where p.benchmark_id = ? and p.name = ?", benchmarkId, name).findOne();
  }

  /** Notes that it is alive, holds it until the transaction ends, and returns it as it now is. */
  public Optional<StoredPart> hear(long id, Instant now) {
    sql.execute("update parts set heard_at = ? where id = ?", now.toEpochMilli(), id);
    return select("where p.id = ?", id).findOne();
  }

  /** The earliest first. */
  public List<StoredPart> ofRun(long runId) {
    return select("where p.run_id = ?", runId).list().stream()
        .sorted(
            Comparator.comparing((StoredPart part) -> part.opening().startedAt())
                .thenComparing(StoredPart::name))
        .toList();
  }

  public int countIn(long runId) {
    return sql.select("select count(*) from parts where run_id = ?", runId).mapTo(int.class).one();
  }

  public Optional<Results> plan(long id) {
    return sql.select("select planned_rows from parts where id = ?", id)
        .mapTo(String.class)
        .findOne()
        .map(json -> Json.read(json, Results.class));
  }

  /** Returns the JSON of a part's opening and progress, laid out as in its manifest. */
  public String asSent(long id) {
    return sql.select("select opening, planned_rows, progress from parts where id = ?", id)
        .map(
            (row, context) -> {
              ObjectNode opening = Json.read(row.getString("opening"), ObjectNode.class);
              Optional.ofNullable(row.getString("planned_rows"))
                  .ifPresent(plan -> opening.putRawValue("plan", new RawValue(plan)));
              return Json.inOneLine(
                  Map.of("opening", opening, "progress", new RawValue(row.getString("progress"))));
            })
        .one();
  }

  /** Takes the JSON of a heartbeat. */
  public void setProgress(long id, String progress) {
    sql.execute("update parts set progress = ? where id = ?", progress, id);
  }

  public void finish(long id, String reports) {
    sql.execute("insert into reports (part_id, body) values (?, ?)", id, reports);
    sql.execute("update parts set finished = true where id = ?", id);
  }

  public Optional<String> reports(long id) {
    return sql.select("select body from reports where part_id = ?", id)
        .mapTo(String.class)
        .findOne();
  }

  private ResultIterable<StoredPart> select(String rest, Object... arguments) {
    return sql.select(
            """
            select p.id, p.run_id, r.name as run, p.name, p.finished, p.heard_at, p.record_count, p.record_bytes, p.progress, p.opening
            from parts p join runs r on r.id = p.run_id
            """
                + rest,
            arguments)
        .map(
            (row, context) ->
                new StoredPart(
                    row.getLong("id"),
                    row.getLong("run_id"),
                    row.getString("run"),
                    row.getString("name"),
                    row.getBoolean("finished"),
                    Instant.ofEpochMilli(row.getLong("heard_at")),
                    row.getLong("record_count"),
                    row.getLong("record_bytes"),
                    Json.read(row.getString("progress"), Heartbeat.class),
                    Json.read(row.getString("opening"), Opening.class)));
  }
}
