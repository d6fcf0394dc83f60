package io.github.benchsuite.internal.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No goal changes a file of the user's, wherever it lies and whatever it is called. */
class UsersFilesIT {
  private static final List<String> IN_THE_OUTPUT_FOLDER =
      List.of(
          "notes.md",
          "results-2030.json",
          "tasks/inputs.jsonl",
          "tasks/server.log",
          "logs/server-20300131.fork1.log",
          "profiles/recording-20300131.jfr",
          "profiles/recording-203001311200.old.jfr",
          "jmh-stubs/Mine.java",
          "bundle/run.sh",
          "bundle/lib/driver.jar");

  private static final String SUITE = "app/src/test/java/app/AppBench.java";
  private static final String ENGINE = "engine/src/main/java/engine/Engine.java";

  @TempDir Path folder;

  @Test
  void everyGoalLeavesTheUsersFilesAsTheyWere() throws Exception {
    Project project = Project.copy("changing", folder);
    project.edit(
        SUITE,
        "// More are added here.",
        """
        b.task(io.github.benchsuite.TaskConfig.of("job"), task -> task.log().info("An entry"));
        b.gate("sum", io.github.benchsuite.ScalingGate.of((index, size) -> "x".repeat(size), text -> text.chars().sum()));
        """);
    for (String module : List.of("", "app/", "engine/")) {
      for (String file : IN_THE_OUTPUT_FOLDER) {
        project.write(module + "bench/" + file, "The user's\r\n");
      }
    }
    project.write("app/benchmarks/baselines/notes.json", "{\"mine\": true}");
    project.write(
        "bench/jmh.json",
        """
        [{"benchmark":"a.B.c","mode":"avgt","primaryMetric":{"score":1,"scoreUnit":"ns/op"}}]
        """);
    project.write("../.gitignore", "target/\n*.log\n");
    project.git("init", "--initial-branch=main", "..");
    project.commit();
    project.edit(ENGINE, "return 10;", "return 20;");
    project.commit();
    Map<Path, String> before = describe(project.file("."));
    project.write(
        "README.md", "<!-- benchsuite:gen:start:benches --><!-- benchsuite:gen:end:benches -->");

    passes(project, "run bundle save-baseline bundle list report history docs", "meter=work");
    passes(project, "scaling-gate", "meter=work");
    passes(project, "profile compare check", "only=cost", "baseline=main");
    passes(project, "bisect", "only=cost", "good=HEAD~1");
    passes(project, "merge", "inputs=app/bench");
    passes(project, "import", "inputs=bench/jmh.json");

    assertThat(describe(project.file("."))).containsAllEntriesOf(before);
  }

  @Test
  void aSecondBuildIsRefusedUnlessItHasItsOwnOutputFolder() throws Exception {
    Project project = Project.copy("changing", folder);
    project.edit(
        SUITE,
        "// More are added here.",
        """
        b.task(io.github.benchsuite.TaskConfig.of("wait"), task -> {
          java.nio.file.Path running = java.nio.file.Files.createFile(java.nio.file.Path.of("running"));
          while (java.nio.file.Files.exists(running)) Thread.sleep(50);
        });
        """);
    Path running = project.file("app/running");
    Process first = project.start("benchsuite:run", "--log-file", "../first.log");
    try {
      while (first.isAlive() && !Files.exists(running)) {
        Thread.sleep(50);
      }

      assertThat(project.fails("benchsuite:run")).contains("Another build is writing to");
      passes(project, "run", "only=cost");

      Files.delete(running);
      assertThat(first.waitFor()).isZero();
      assertThat(project.rowNames("app")).containsExactlyInAnyOrder("cost", "wait/local");
    } finally {
      first.destroyForcibly();
    }
  }

  private static void passes(Project project, String goals, String... settings) throws Exception {
    project.passes(
        Stream.concat(
                Stream.of(goals.split(" ")).map(goal -> "benchsuite:" + goal),
                Stream.concat(Stream.of("outputDirectory=bench"), Stream.of(settings))
                    .map(setting -> "-Dbenchsuite." + setting))
            .toArray(String[]::new));
  }

  /** The mode and the content of each file. */
  private static Map<Path, String> describe(Path project) throws IOException {
    Map<Path, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(project)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(
            file,
            PosixFilePermissions.toString(Files.getPosixFilePermissions(file))
                + " "
                + DigestUtils.sha256Hex(Files.readAllBytes(file)));
      }
    }
    return files;
  }
}
