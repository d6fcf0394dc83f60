package io.github.benchsuite.internal.explore;

import io.github.benchsuite.internal.files.KeptFolder;
import io.github.benchsuite.internal.files.OwnFile;
import io.github.benchsuite.internal.fork.ForkFolders;
import io.github.benchsuite.internal.gate.Shape;
import io.github.benchsuite.internal.results.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** The shapes on which a gate had findings, the newest first. They stay when a fault is fixed. */
public record KnownShapes(KeptFolder kept, String gateId) {
  private static final int FORMAT = 1;
  private static final int MOST = 50;

  /** The content of the file. */
  record Stored(int format, String generatedAt, String gateId, List<Shape> shapes) {}

  /** A file that cannot be read counts as none, since the search finds its shapes again. */
  public List<Shape> read() {
    try {
      return Json.read(Files.readString(file()), Stored.class).shapes().stream()
          .filter(shape -> shape.lengthPerRepeat() > 0)
          .toList();
    } catch (IOException | RuntimeException missingOrDamaged) {
      return List.of();
    }
  }

  public void add(List<Shape> found, Instant now) {
    List<Shape> known = read();
    if (!known.containsAll(found)) {
      List<Shape> all =
          Stream.concat(found.stream(), known.stream()).distinct().limit(MOST).toList();
      kept.hideFromGit();
      new OwnFile(file(), OwnFile.JSON, "delete it")
          .write(Json.write(new Stored(FORMAT, now.toString(), gateId, all)));
    }
  }

  private Path file() {
    return kept.resolve("findings").resolve(ForkFolders.nameFor(gateId) + ".json");
  }
}
