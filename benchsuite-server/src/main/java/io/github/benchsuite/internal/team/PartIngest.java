package io.github.benchsuite.internal.team;

import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.protocol.Opening;
import io.github.benchsuite.internal.protocol.Receipt;
import io.github.benchsuite.internal.results.UnknownFields;
import io.github.benchsuite.internal.store.Database;
import io.github.benchsuite.internal.store.StoredPart;
import io.github.benchsuite.internal.store.StoredRun;
import io.github.benchsuite.internal.store.Tables;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Takes one part from a client. Each step is one transaction, and may be repeated without harm. */
public record PartIngest(
    Database database, InstantSource clock, long orgId, String slug, String name) {
  private static final int MOST_PARTS = 10_000;

  /**
   * The first part makes the run, and the others attach. A part that is known stays where it is.
   */
  public Receipt open(String json) {
    Opening opening = UploadValidation.opening(json);
    return database.write(
        tables -> {
          long benchmark = tables.benchmarks().lock(orgId, slug);
          if (tables.parts().find(benchmark, name).isEmpty()) {
            StoredRun run = tables.runs().join(benchmark, opening.runOf(name), opening.startedAt());
            if (tables.parts().countIn(run.id()) >= MOST_PARTS) {
              throw Refusal.conflict(
                  "The run "
                      + run.name()
                      + " has reached the limit of "
                      + Quantities.count(MOST_PARTS, "part")
                      + ". Give each build a runKey of its own.");
            }
            tables.parts().add(benchmark, run.id(), name, opening, json, clock.instant());
            Optional.ofNullable(opening.branch())
                .ifPresent(branch -> tables.runs().putOn(run.id(), branch));
          }
          return new Lookup(tables, orgId).part(slug, name).receipt();
        });
  }

  /** Takes a heartbeat. One that comes late, after the reports, changes nothing. */
  public Receipt hear(String sent) {
    String progress = UnknownFields.write(UploadValidation.heartbeat(sent), sent);
    return change(
        (tables, part) -> {
          if (!part.finished()) {
            tables.parts().setProgress(part.id(), progress);
          }
        });
  }

  /** Takes the records from a line on, and passes over those that it has. */
  public Receipt add(long from, List<String> lines) {
    return change(
        (tables, part) -> {
          if (from > part.records()) {
            throw Refusal.conflict(
                "The part has "
                    + Quantities.count(part.records(), "record")
                    + ", so a batch from "
                    + from
                    + " would leave a gap.");
          }
          if (from + lines.size() > part.records()) {
            requireOpen(part);
            tables
                .records()
                .append(part, lines.subList((int) (part.records() - from), lines.size()));
          }
        });
  }

  public Receipt attach(String artifact, byte[] content) {
    return change(
        (tables, part) -> {
          if (tables
              .artifacts()
              .content(part.id(), artifact)
              .filter(stored -> Arrays.equals(stored, content))
              .isEmpty()) {
            requireOpen(part);
            tables.artifacts().put(part.id(), artifact, content);
          }
        });
  }

  /**
   * The first reports close the part, and stay as they were sent, with any field that only a later
   * release knows.
   */
  public Receipt finish(String sent) {
    String json = UnknownFields.write(UploadValidation.reports(sent), sent);
    return change(
        (tables, part) -> {
          if (!part.finished()) {
            tables.parts().finish(part.id(), json);
            tables.runs().countFinishedPart(part.runId());
          }
        });
  }

  private Receipt change(BiConsumer<Tables, StoredPart> change) {
    return database.write(
        tables -> {
          Lookup lookup = new Lookup(tables, orgId);
          change.accept(
              tables,
              tables
                  .parts()
                  .hear(lookup.part(slug, name).id(), clock.instant())
                  .orElseThrow(() -> Lookup.noPart(slug, name)));
          return lookup.part(slug, name).receipt();
        });
  }

  private static void requireOpen(StoredPart part) {
    if (part.finished()) {
      throw Refusal.conflict(
          "The part has its reports, and takes nothing more. Send records and artifacts first.");
    }
  }
}
