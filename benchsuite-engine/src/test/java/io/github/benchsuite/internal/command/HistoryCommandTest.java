package io.github.benchsuite.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.git.TestGit;
import io.github.benchsuite.internal.history.AnalyzedTimeline;
import io.github.benchsuite.internal.history.BranchChoice;
import io.github.benchsuite.internal.history.HistoryFolder;
import io.github.benchsuite.internal.history.Timeline;
import io.github.benchsuite.internal.message.Transcript;
import io.github.benchsuite.internal.results.Branch;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Resources;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.settings.Typed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 7, 13})
  void aBranchIsNoPartOfMainsHistoryWheneverItRan(int firstDayOfTheBranch) {
    int onMain = 0;
    for (int day = 1; day <= 15; day++) {
      boolean branch = day >= firstDayOfTheBranch && day < firstDayOfTheBranch + 3;
      String run =
          branch
              ? run(day, 200)
                  .replace("\"id\": ", "\"branch\": \"fix\", \"main_branch\": \"main\", \"id\": ")
              : run(day, ++onMain <= 6 ? 100 : 120);
      AtomicFile.write(module.file(FOLDER + day + ".json"), run);
    }

    assertThat(module.command("history", "only=build"))
        .contains("(+20.0%, worse)", "1 step and 0 drifts", "The runs on fix are left out");
    assertThat(module.command("history", "only=build", "branch=fix"))
        .contains("(+20.0%, worse)", "1 step and 0 drifts", "latest on fix", "+66.7%");
    assertThatThrownBy(() -> module.command("history", "branch=fox"))
        .hasMessageContaining("Did you mean \"fix\"?");
  }

  @Test
  void runsOfABranchDoNotPushMainsOutOfTheNewest() {
    for (int day = 10; day < 30; day++) {
      String branch = day < 15 || day == 25 ? "main" : "fix";
      AtomicFile.write(
          module.file(FOLDER + day + ".json"),
          run(day, 100)
              .replace(
                  "\"id\": ",
                  "\"branch\": \"" + branch + "\", \"main_branch\": \"main\", \"id\": "));
    }
    HistoryFolder folder =
        new HistoryFolder(module.file(FOLDER), Typed.module(module.file(""), module.file("")));

    List<Timeline> read =
        folder.readRecent(3, 100, BranchChoice.ONLY_MAIN, new Transcript(new ArrayList<>()));

    assertThat(AnalyzedTimeline.allOf(read, BranchChoice.ONLY_MAIN).get(0).timeline().samples())
        .map(sample -> sample.run().id())
        .containsExactly("run-13", "run-14", "run-25");
  }

  @Test
  void aRunRecordsItsBranchFromTheSettingsElseTheCiSystemElseGit() throws IOException {
    git("init", "--initial-branch=master");
    git("commit", "--allow-empty", "-m", "first");
    git("checkout", "--detach");
    assertThat(branchOfARun()).isEqualTo(new Branch("master", null, "master"));

    git("commit", "--allow-empty", "-m", "second");
    assertThat(branchOfARun().besideMain()).contains("HEAD");

    git("checkout", "-b", "fix/it");
    assertThat(branchOfARun()).isEqualTo(new Branch("fix/it", null, "master"));

    module.environment(Map.of("GITHUB_HEAD_REF", "master", "GITHUB_REF", "refs/pull/7/merge"));
    assertThat(branchOfARun().besideMain()).contains("#7");
    assertThat(branchOfARun("branch=master").besideMain()).contains("#7");

    module.environment(Map.of("GITHUB_REF", "refs/heads/master", "GITHUB_SHA", "abc123"));
    assertThat(branchOfARun().besideMain()).contains("fix/it");
    assertThat(branchOfARun("branch=trunk", "mainBranch=trunk").besideMain()).isEmpty();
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
  void aComparisonWithoutItsResultsIsNamedAsThat() {
    AtomicFile.write(
        module.file("part/comparison.json"), Resources.text("formats/1/comparison.json"));

    assertThatThrownBy(() -> module.command("report", "inputs=part"))
        .hasMessageContaining("needs the results.json that belongs beside it");
  }

  @Test
  void noHistoryIsAnErrorThatSaysWhereItLooked() {
    assertThatThrownBy(() -> module.command("history"))
        .hasMessageContainingAll(".benchsuite/history", "historyDirectory");
  }

  private Branch branchOfARun(String... settings) throws IOException {
    module.run(Goal.RUN, ArrayUtils.add(settings, "effort=smoke"));
    return module.results().runs().get(0).madeOn().orElseThrow();
  }

  private void git(String... arguments) {
    TestGit.run(module.file(""), arguments);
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
