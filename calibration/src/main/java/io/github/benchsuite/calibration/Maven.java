package io.github.benchsuite.calibration;

import io.github.benchsuite.internal.results.Effort;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs Maven on this module, as a user would. */
public final class Maven {
  private static final Path LOG = Path.of("target/calibration-build.log");

  private Maven() {}

  /** Runs a build, and returns how many seconds it took. */
  public static double time(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("maven.home"), "bin", "mvn").toString());
    command.add("--batch-mode");
    command.addAll(List.of(arguments));
    long start = System.nanoTime();
    Process build =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(LOG.toFile()).start();
    if (build.waitFor() != 0) {
      throw new IOException(command + " failed. See " + LOG.toAbsolutePath());
    }
    return (System.nanoTime() - start) / 1e9;
  }

  /** Returns the jar of one version of a "group:artifact". */
  public static Path fetch(String artifact, String version)
      throws IOException, InterruptedException {
    Path folder = Path.of("target/releases").toAbsolutePath();
    Path jar = folder.resolve(artifact.replaceFirst(".*:", "") + "-" + version + ".jar");
    if (Files.notExists(jar)) {
      time(
          "dependency:copy",
          "-Dartifact=" + artifact + ":" + version,
          "-DoutputDirectory=" + folder);
    }
    return jar;
  }

  /** Measures one benchmark with the plugin. */
  static Results measure(String id, Effort effort) throws IOException, InterruptedException {
    time("benchsuite:check", "-Dbenchsuite.only=" + id, "-Dbenchsuite.effort=" + effort);
    return Json.read(Files.readString(Path.of("target/benchmarks/results.json")), Results.class);
  }
}
