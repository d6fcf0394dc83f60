package io.github.benchsuite.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.history.HistoryFolder;
import io.github.benchsuite.internal.message.Transcript;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.settings.Typed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class HistoryCommandTest {
  private static final String FOLDER = ".benchsuite/history/";

  private ChangingModule module;
  private String oneRun;
  private Results model;

  @BeforeEach
  void measureOnce(@TempDir Path folder) throws IOException {
    module = new ChangingModule(folder);
    module.registers("costs(\"build\", 7777); costs(\"steady\", 1);");
    module.run(Goal.RUN, "historyDirectory=kept");
    model = module.results();
    oneRun = Files.readString(module.file("kept/" + model.runs().get(0).id() + ".json"));
  }

  @Test
  void aLastingStepIsNamedWithItsCommitsAndADamagedEntryCostsAWarning() throws IOException {
    for (int day = 1; day <= 12; day++) {
      AtomicFile.write(module.file(FOLDER + day + ".json"), run(day, day < 8 ? 10 : 12));
    }
    Files.writeString(module.file(FOLDER + "cut.json"), oneRun.substring(0, 300));
    Files.writeString(module.file(FOLDER + "later.json"), "{\"format\": 99}");

    assertThat(module.command("history"))
        .contains(
            "Bench:build work_s stepped from 10",
            "(+20.0%, worse) on 2030-01-08, in c7..c8.",
            "1 step and 0 drifts in 2 timelines.",
            "[WARNING] " + FOLDER + "cut.json is truncated",
            "[WARNING] " + FOLDER + "later.json has format 99");
    assertThat(module.file("target/benchmarks/history.md")).content(UTF_8).contains("c7..c8");
    assertThat(module.file("target/benchmarks/report.html")).content(UTF_8).contains("c7..c8");
    assertThat(module.command("history", "only=steady"))
        .contains("0 steps")
        .doesNotContain("Bench:build");
    assertThatThrownBy(() -> module.command("history", "only=biuld"))
        .hasMessageContaining("Did you mean \"build\"?");
  }

  @Test
  void anotherMachineOrJdkIsAnotherTimelineAndNoStep() throws IOException {
    for (int day = 1; day <= 18; day++) {
      String run = run(day, 10 * (1 + Math.floorDiv(day - 1, 6)));
      run = day > 6 ? run.replaceFirst("\"cores\": \\d+", "\"cores\": 999") : run;
      run = day > 12 ? run.replaceFirst("\"jdk_version\": \"\\d+", "\"jdk_version\": \"99") : run;
      AtomicFile.write(module.file(FOLDER + day + ".json"), run);
    }

    assertThat(module.command("history", "only=build"))
        .contains("0 steps and 0 drifts in 3 timelines.", "999 cores", "JDK 99");
  }

  @Test
  void runsFromEitherValueOfOurOwnHeapFlagShareATimeline() throws IOException {
    oneRun = oneRun.replace("-XX:+UseSerialGC", "-XX:GCTimeRatio=1");
    assertThat(oneRun).contains("-XX:GCTimeRatio=1");
    AtomicFile.write(
        module.file(FOLDER + "1.json"), run(1, 10).replace("GCTimeRatio=1", "GCTimeRatio=0"));
    AtomicFile.write(module.file(FOLDER + "2.json"), run(2, 10));

    assertThat(module.command("history", "only=build")).contains("in 1 timeline.");
  }

  @Test
  void runsThatEndTogetherAreAllKeptAndEachCountsOnce() throws IOException {
    Path directory = module.file("");
    HistoryFolder folder =
        new HistoryFolder(module.file(FOLDER), Typed.module(directory, directory));
    IntStream.rangeClosed(1, 28)
        .parallel()
        .forEach(day -> folder.add(Json.read(run(day, 10), Results.class)));
    Files.writeString(module.file(FOLDER + "copy.json"), run(1, 10));

    assertThat(folder.read(100, new Transcript(new ArrayList<>())))
        .hasSize(2)
        .allMatch(timeline -> timeline.samples().size() == 28);
  }

  @Test
  void noHistoryIsAnErrorThatSaysWhereItLooked() {
    assertThatThrownBy(() -> module.command("history"))
        .hasMessageContainingAll(".benchsuite/history", "historyDirectory");
  }

  private String run(int day, int seconds) {
    return oneRun
        .replace("\"work_s\": 7777", "\"work_s\": " + seconds)
        .replace(
            model.generatedAt(),
            Instant.parse("2030-01-01T12:00:00Z").plus(Duration.ofDays(day - 1)).toString())
        .replace("\"id\": ", "\"commit\": \"c" + day + "\", \"dirty\": false, \"id\": ")
        .replace(model.runs().get(0).id(), "run-" + day);
  }
}
