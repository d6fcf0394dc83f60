package io.github.benchsuite.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.command.ChangingModule;
import io.github.benchsuite.internal.command.Goal;
import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.files.FileGlob;
import io.github.benchsuite.internal.message.Credentials;
import io.github.benchsuite.internal.page.Verdict;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.protocol.Limits;
import io.github.benchsuite.internal.protocol.Opening;
import io.github.benchsuite.internal.protocol.PartInfo;
import io.github.benchsuite.internal.protocol.RunInfo;
import io.github.benchsuite.internal.remote.Access;
import io.github.benchsuite.internal.remote.Queries;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.ProfileResult;
import io.github.benchsuite.internal.results.Reports;
import io.github.benchsuite.internal.results.Resources;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.TaskLine;
import io.github.benchsuite.internal.settings.Typed;
import io.github.benchsuite.internal.task.Attempt;
import io.github.benchsuite.internal.team.Team;
import io.github.benchsuite.internal.upload.Export;
import io.github.benchsuite.internal.upload.Unsent;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.assertj.core.api.Condition;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Real goals, with real forks, against the server. */
class UploadTest extends OnEachDatabase {
  /** Its fourth task waits in a step until there is a file "go". */
  static final String WAITING =
      """
      b.task(
          among("disk").iterations(4).scoring(Scoring.of(Metric.lowerIsBetter("cost", "ms", 100))).onComplete(outcome -> System.out.println("at " + outcome.dashboardUrl().orElseThrow())),
          task -> {
            task.measure("cost", 25);
            task.log().info("hello");
            task.step("wait", () -> { while (task.taskIndex() == 3 && !Files.exists(Path.of("go"))) sleep(10); return 0; });
          });
      """;

  private static final String MIXED =
      """
      costs("load", 2);
      b.task(among("disk", "s3", "tape").iterations(3), task -> task.log().info("hello"));
      """;

  private ChangingModule module;

  @BeforeEach
  void makeTheModule() throws IOException {
    module = module();
  }

  @Test
  void aTaskIsStreamedWithItsProgressAndItsStepsInFlight() throws Exception {
    module.registers(WAITING);
    CompletableFuture<String> goal =
        CompletableFuture.supplyAsync(() -> module.run(Goal.RUN, "runKey=ci/7 #2"));
    try {
      eventually(() -> queries().benchmarks("").count(), count -> count > 0);
      RunInfo live =
          eventually(
              () -> queries().run("job", "ci/7 #2"),
              run ->
                  run.parts().get(0).records() == 3
                      && run.parts().get(0).progress().done() == 3
                      && !run.parts().get(0).progress().inFlight().isEmpty());

      assertThat(live.status()).isEqualTo(RunInfo.Status.RUNNING);
      assertThat(live.parts().get(0).progress().describe())
          .isEqualTo("3 of 4, wait (disk): 1 in flight");
      assertThat(
              team.catalog(team.keyring().identify(key).orElseThrow())
                  .moduleReports("job", live.id())
                  .rows())
          .singleElement()
          .satisfies(row -> assertThat(row.metrics()).containsEntry(Row.COMPOSITE_SCORE, 75.0));
    } finally {
      Files.createFile(module.file("go"));
    }

    assertThat(goal.get()).isEmpty();
    RunInfo run = queries().run("job", "ci/7 #2");
    String address = server.address() + "/benchmarks/job/runs/" + run.id();
    assertThat(run.status()).isEqualTo(RunInfo.Status.COMPLETE);
    assertThat(module.printed()).contains("Follow it at " + address, "Uploaded " + address);
    assertThat(queries().reports("job", run.id()).rows()).isEqualTo(module.results().results());
    assertThat(recordsOf("job", run)).isEqualTo(module.records("job"));
    assertThat(
            queries()
                .artifacts("job", run.id())
                .map(each -> acme.get(Address.ofArtifact("job", each)).body()))
        .satisfiesExactly(
            log -> assertThat(log).contains("at " + address),
            log -> assertThat(log).contains("hello"));
    assertThat(new Unsent(Typed.module(module.file(""), module.file(""))).all()).isEmpty();
  }

  @Test
  void whatTheServerDidNotGetIsSentLaterOnceAndUnderItsKey() throws IOException {
    module.registers(MIXED);
    module.environment(environment(server, Credentials.create(new SecureRandom())));

    assertThat(module.run(Goal.RUN, "runKey=first")).isEmpty();
    assertThat(module.printed())
        .contains(
            "[WARNING] The upload failed.", "refused BENCHSUITE_API_KEY", "mvn benchsuite:upload")
        .doesNotContain("bsk_");
    assertThat(module.run(Goal.RUN, "runKey=second", "only=load")).isEmpty();
    module.environment(environment());

    assertThat(module.command("upload", "dryRun=true")).contains("Would upload job, run first.");
    assertThat(queries().benchmarks("")).isEmpty();
    module.command("upload");
    assertThat(module.command("upload"))
        .startsWith("Already on the server: ")
        .endsWith("/benchmarks/catalog/runs/second");

    assertThat(queries().runs("catalog", 9).map(RunInfo::id)).containsExactly("second", "first");
    assertThat(recordsOf("job", queries().run("job", "first"))).hasSize(9);
    assertThat(module.file(".benchsuite/unsent")).isEmptyDirectory();
  }

  @Test
  void anInterruptedRunIsIncompleteUntilItIsRunAgain() throws IOException {
    module.registers(MIXED);
    module.run(Goal.RUN, "only=job", "noIngest=true");
    Results whole = module.results();
    Files.writeString(
        module.file("target/benchmarks/results.json"),
        Json.write(whole.holding(List.of(whole.runs().get(0).asInterrupted()), whole.results())));

    module.command("upload", "runKey=k");

    assertThat(queries().run("job", "k"))
        .extracting(RunInfo::status, RunInfo::outcome)
        .containsExactly(RunInfo.Status.INCOMPLETE, "Interrupted");
    module.run(Goal.RUN, "only=job", "runKey=k");
    assertThat(queries().run("job", "k").status()).isEqualTo(RunInfo.Status.COMPLETE);
  }

  @Test
  void nothingIsSentWhenThatIsSwitchedOff() throws IOException {
    module.registers("costs(\"load\", 2);");
    Map<String, String> off = new HashMap<>(environment());
    off.put("BENCHSUITE_NO_INGEST", "1");

    module.run(Goal.RUN, "noIngest=true");
    module.run(Goal.RUN, "dryRun=true");
    module.environment(off);
    module.run(Goal.RUN);

    assertThat(queries().benchmarks("")).isEmpty();
    assertThat(module.file(".benchsuite/unsent")).doesNotExist();
  }

  @Test
  void providersAndShardsMakeOneRunThatNamesWhatItLacks() throws IOException {
    module.registers(MIXED + "costs(\"scan\", 3);");

    module.run(Goal.RUN, "runKey=p", "only=job", "provider=disk");
    module.run(Goal.RUN, "runKey=p", "only=job", "provider=s3");
    assertThat(queries().reports("job", "p").rows())
        .extracting(Row::name)
        .containsExactly("job/disk", "job/s3");
    assertThat(queries().run("job", "p").notes()).containsExactly("No part has run tape.");

    module.run(Goal.RUN, "runKey=s", "shard=1/4");
    module.run(Goal.RUN, "runKey=s", "shard=3/4");
    assertThat(queries().run("catalog", "s"))
        .extracting(RunInfo::status, RunInfo::missing)
        .containsExactly(RunInfo.Status.INCOMPLETE, List.of("shard 2/4", "shard 4/4"));
    module.run(Goal.RUN, "runKey=s", "shard=2/4");
    module.run(Goal.RUN, "runKey=s", "shard=4/4");

    assertThat(Stream.of("catalog", "job").map(slug -> queries().run(slug, "s").status()))
        .containsOnly(RunInfo.Status.COMPLETE);
    assertThat(queries().reports("catalog", "s").rows())
        .extracting(Row::name)
        .containsExactly("load", "scan");
  }

  @Test
  void clientsAddUpToWhatMergeMakesOfThem() throws IOException {
    module.registers(
        "b.task(among(\"disk\").cycles(\"30\").scoring(Scoring.of(Metric.lowerIsBetter(\"cost\", \"ms\", 100))), task -> task.measure(\"cost\", task.cycle()));");

    module.runPart("1", Goal.RUN, "runKey=c", "client=1/2");
    assertThat(queries().run("job", "c").missing()).containsExactly("client 2/2");
    assertThat(queries().reports("job", "c").rows()).isEmpty();
    module.runPart("2", Goal.RUN, "runKey=c", "client=2/2");
    module.merge("inputs=parts");

    assertThat(queries().run("job", "c").status()).isEqualTo(RunInfo.Status.COMPLETE);
    assertThat(queries().reports("job", "c").rows())
        .hasSize(1)
        .usingRecursiveComparison()
        .isEqualTo(module.results().results());

    module.command("upload");
    module.runPart("2", Goal.RUN, "client=2/2", "noIngest=true");
    module.merge("inputs=parts");
    assertThat(module.command("upload"))
        .as("a merge with a part that was run again")
        .startsWith("Uploaded");
  }

  @Test
  void anExportGoesToAnotherServerWithNothingLost() throws IOException {
    module.registers(MIXED);
    module.run(Goal.SAVE_BASELINE, "runKey=night ly");
    module.run(Goal.RUN, "compareBaseline=main");
    acme.send("PUT", "/api/v1/benchmarks/job/parts/died", Samples.OPENING);
    acme.send(
        "POST", "/api/v1/benchmarks/job/parts/died/records?from=0", Samples.records(0, 1_200));
    skip(Limits.SILENCE);
    Team second = teamAt(backend().fresh(folder));
    Map<String, String> elsewhere =
        environment(
            serve(second, TeamServer.USUAL_RATE),
            second.keyring().createKey("x", "", false).secret());
    Queries other =
        new Queries(Access.in(elsewhere).connect(URI.create(elsewhere.get("BENCHSUITE_URL"))));

    assertThat(new Export(queries(), "job", module.file("first")).write())
        .extracting(Export.Count::runs, Export.Count::records, Export.Count::artifacts)
        .containsExactly(3L, 1_218L, 2L);
    module.environment(elsewhere);
    module.command("upload", "inputs=first");
    new Export(other, "job", module.file("second")).write();

    assertThat(contentsOf(module.file("second")))
        .isEqualTo(contentsOf(module.file("first")))
        .hasKeySatisfying(
            new Condition<>(file -> file.endsWith("comparison.json"), "a comparison"));
    assertThat(queries().runs("job", 9))
        .hasSize(3)
        .allSatisfy(
            run ->
                assertThat(other.run("job", run.id())).isEqualTo(queries().run("job", run.id())));
  }

  @Test
  void theHistoryOfAFreshCheckoutComesFromTheServer() throws IOException {
    module.registers(MIXED);
    module.run(Goal.RUN);
    module.run(Goal.RUN, "effort=smoke");
    module.run(Goal.RUN);

    for (ChangingModule asking : List.of(module, module())) {
      assertThat(asking.command("history"))
          .containsPattern("Bench:load work_s +2 ")
          .containsPattern("Bench:job/s3 +2 ");
    }
  }

  @Test
  void untouchedRowsAreUploadedAndStayOutOfTheTrends() throws IOException {
    module.registers(MIXED);
    module.run(Goal.SAVE_BASELINE);

    assertThat(module.run(Goal.COMPARE, "runKey=pr")).isEmpty();

    assertThat(queries().run("job", "pr").status()).isEqualTo(RunInfo.Status.COMPLETE);
    assertThat(queries().reports("job", "pr").rows()).hasSize(3).allMatch(Row::untouched);
    assertThat(
            team.catalog(team.keyring().identify(key).orElseThrow())
                .trends("job", Optional.empty(), 10)
                .timelines())
        .isNotEmpty()
        .allSatisfy(trend -> assertThat(trend.timeline().samples()).hasSize(1));
  }

  @Test
  void gatesProfilesAndBisectionsAreUploadedToo() {
    Map.of(
            "scaling.json",
            "scaling.json",
            "profile.json",
            "profile.json",
            "bisect.json",
            "bisect.json")
        .forEach(
            (copy, fixture) ->
                AtomicFile.write(
                    module.file("target/benchmarks/" + copy),
                    Resources.text("formats/1/" + fixture)
                        .replaceAll("(\"module\": )\"[^\"]*\"", "$1\"catalog\"")));

    ProfileResult profile =
        Json.read(Resources.text("formats/1/profile.json"), ProfileResult.class);
    AtomicFile.write(module.file(profile.recordings().get(0)), "JFR");

    module.command("upload", "runKey=look");
    module.command("upload", "runKey=look");

    Reports reports = queries().reports("catalog", "look");
    assertThat(Verdict.of(reports.onlyProfile()).headline())
        .isEqualTo("A profile of " + profile.benchmarkId());
    assertThat(queries().run("catalog", "look").partCount()).isEqualTo(3);
    assertThat(List.of(reports.scaling(), reports.profile(), reports.bisection()))
        .allMatch(Optional::isPresent);
    assertThat(queries().artifacts("catalog", "look"))
        .singleElement()
        .matches(
            file ->
                queries()
                    .reports(queries().manifest("catalog", file.part()))
                    .profile()
                    .isPresent());
  }

  @Test
  void aTaskThatNeverPausesIsSentInBatchesAndStillReportsProgress() throws Exception {
    module.registers(
        "b.task(among(\"disk\").iterations(100_000), task -> { if (Files.exists(Path.of(\"go\"))) System.exit(1); sleep(1); });");
    CompletableFuture<String> goal =
        CompletableFuture.supplyAsync(() -> module.run(Goal.RUN, "runKey=fast"));
    try {
      eventually(() -> queries().benchmarks("").count(), count -> count > 0);
      PartInfo earlier =
          eventually(() -> queries().run("job", "fast").parts().get(0), part -> part.records() > 0);

      eventually(
          () -> queries().run("job", "fast").parts().get(0),
          part -> part.progress().done() > earlier.progress().done());
    } finally {
      Files.createFile(module.file("go"));
    }

    assertThat(goal.get()).contains("called System.exit");
    assertThat(queries().run("job", "fast"))
        .returns("1 failed row", RunInfo::outcome)
        .extracting(run -> recordsOf("job", run))
        .isEqualTo(module.records("job"));
  }

  @Test
  void aJobThatDiedIsReplacedOnlyByTheSameWorkAndAFailedBuildIsNoGoodNews() throws IOException {
    module.registers("costs(\"load\", 2); costs(\"scan\", 3); b.task(among(\"$s3\"), task -> {});");
    module.run(Goal.RUN, "runKey=model", "only=load");
    Opening ofLoad = queries().run("catalog", "model").parts().get(0).opening();
    acme.send(
        "PUT", Address.ofPart("catalog", "died"), Json.inOneLine(ofLoad).replace("model", "r"));
    skip(Limits.SILENCE);

    module.run(Goal.RUN, "runKey=r", "only=scan");
    assertThat(queries().run("catalog", "r").status()).isEqualTo(RunInfo.Status.FAILED);
    module.run(Goal.RUN, "runKey=r", "only=load");
    assertThat(queries().run("catalog", "r").status()).isEqualTo(RunInfo.Status.COMPLETE);

    String fault = module.run(Goal.RUN, "runKey=skip", "only=load,job", "failOnSkip=true");
    assertThat(queries().run("catalog", "skip"))
        .returns("The build failed", RunInfo::outcome)
        .returns(List.of(fault), RunInfo::problems);
  }

  private List<Attempt> recordsOf(String slug, RunInfo run) {
    return run.parts().stream()
        .flatMap(part -> queries().records(queries().manifest(slug, part.id())))
        .map(TaskLine::task)
        .toList();
  }

  private static Map<Path, String> contentsOf(Path root) throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    for (Path file : FileGlob.below(root, any -> true)) {
      contents.put(root.relativize(file), Files.readString(file));
    }
    return contents;
  }
}
