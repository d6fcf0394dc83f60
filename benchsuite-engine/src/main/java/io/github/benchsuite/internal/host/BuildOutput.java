package io.github.benchsuite.internal.host;

import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/**
 * How far the classes that a build hands over can be trusted. A build tool keeps what an earlier
 * build left: the copy of a resource that is deleted, or a class with the old value of a constant.
 * Which of those files are still right cannot be told, so any of them is a doubt.
 */
public enum BuildOutput {
  /** This build wrote every file. */
  CLEAN,
  /** Some files are from an earlier build. */
  REUSED,
  /** There are sources whose classes are not there, as after a hit in a build cache. */
  MISSING;

  /** Judges the jars and folders that a build should have written since it started. */
  public static BuildOutput of(List<Path> outputs, Instant started) {
    if (!outputs.stream().allMatch(Files::exists)) {
      return MISSING;
    }
    try {
      for (Path output : outputs) {
        for (Path file : new ClasspathEntry(output).files()) {
          Instant written = Files.getLastModifiedTime(file).toInstant();
          if (written.isBefore(started) || written.isAfter(Instant.now())) {
            return REUSED;
          }
        }
      }
      return CLEAN;
    } catch (IOException e) {
      throw new UserError("read the build's output", e);
    }
  }
}
