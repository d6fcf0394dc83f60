package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.files.LockFile;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class SavingTest {
  private ChangingModule module;

  @BeforeEach
  void saveTwoRows(@TempDir Path folder) throws IOException {
    module = new ChangingModule(folder);
    module.addTheSamples();
    module.registers("costs(\"a\", 1); costs(\"b\", 1);");
    assertThat(module.run(Goal.SAVE_BASELINE)).isEmpty();
  }

  @Test
  void aWholeRunReplacesEveryRow() throws IOException {
    module.registers("costs(\"c\", 2);");

    module.run(Goal.SAVE_BASELINE);

    assertThat(module.baseline().baselineName()).isEqualTo("main");
    assertThat(module.baseline().results()).extracting(Row::name).containsExactly("c");
    assertThat(module.baseline().runs()).hasSize(1);
    assertThat(module.printed()).contains("It dropped 2 rows");
  }

  @Test
  void suitesThatATypedIncludesLeavesOutKeepTheirRowsAndAreNotMissing() throws IOException {
    module.run(Goal.SAVE_BASELINE, "includes=LoadBench");

    assertThat(module.baseline().results())
        .extracting(Row::name)
        .containsExactly("a", "b", "load@sf0.5", "load@sf1");

    module.run(Goal.COMPARE, "method=stored", "includes=LoadBench", "scale=load=1");

    assertThat(module.verdicts())
        .containsExactly("load@sf1 build_s: unchanged", "load@sf1 rows_per_sec: unchanged");
  }

  @Test
  void aSuiteThatCannotRegisterKeepsTheRowsThatAGlobMeansAndFailsTheirComparison()
      throws IOException {
    module.registers("throw new IllegalStateException();");
    String[] both = {"includes=Bench,LoadBench", "only=*a*"};

    assertThat(module.run(Goal.SAVE_BASELINE, both)).isEmpty();
    assertThat(module.baseline().results()).extracting(Row::name).contains("a", "b");
    assertThat(module.run(Goal.COMPARE, both))
        .contains("Bench:a: In this tree, its suite threw")
        .doesNotContain("Bench:b");
  }

  @Test
  void theSnapshotHoldsTheCodeAsItWasWhenTheRunBegan() throws IOException {
    module.registers(
        """
      report("a", () -> {
        Path edit = Path.of("target/test-classes/edit");
        boolean edited = Bench.class.getResource("edit") != null;
        Files.writeString(edit, "");
        return BenchResult.of("work_s", edited ? 2 : 1);
      });
      """);
    module.run(Goal.SAVE_BASELINE);

    module.run(Goal.COMPARE);

    assertThat(module.verdicts()).contains("a work_s: regression");
  }

  @Test
  void aGateWithNothingToCompareIsAnError() {
    assertThatThrownBy(() -> module.run(Goal.CHECK, "failOnRegression=true"))
        .hasMessageContainingAll("Nothing is compared", "set against or baseline");
    assertThatThrownBy(() -> module.run(Goal.RUN, "baseline=main", "failOnInconclusive=true"))
        .hasMessageContainingAll("Nothing is compared", "use benchsuite:compare");
    assertThat(module.printed()).contains("baseline has no effect on this goal");
  }

  @Test
  void aFilteredRunUpdatesItsOwnRowsAndEachIsPairedWithTheCodeThatMadeIt() throws IOException {
    module.registers("costs(\"a\", 2); costs(\"b\", 2);");

    module.run(Goal.SAVE_BASELINE, "only=a");

    assertThat(module.printed()).contains("it updated only its own 1 row", "kept the other 1.");
    assertThat(module.baseline().results())
        .extracting(row -> row.metrics().get("work_s"))
        .containsExactly(2.0, 1.0);
    module.run(Goal.COMPARE, "method=paired");
    assertThat(module.verdicts()).containsExactly("a work_s: unchanged", "b work_s: regression");
  }

  @Test
  void aFilterOrAThresholdForOneRowLeavesItsNamesakeInAnotherCaseAlone() throws IOException {
    module.registers("costs(\"a\", 1); costs(\"A\", 1);");
    module.run(Goal.SAVE_BASELINE);
    module.registers("costs(\"a\", 2); costs(\"A\", 2);");

    module.run(Goal.COMPARE, "method=stored", "thresholds=a=500");
    assertThat(module.verdicts())
        .containsExactlyInAnyOrder("a work_s: unchanged", "A work_s: regression");

    module.run(Goal.SAVE_BASELINE, "only=a");
    assertThat(module.baseline().results())
        .extracting(row -> row.name() + row.metrics().get("work_s"))
        .containsExactly("a2.0", "A1.0");
  }

  @Test
  void aBaselineKeepsItsLinkItsModeAndItsLineEnds() throws IOException {
    module.edit(ChangingModule.BASELINE, "\n", "\r\n");
    Path link = module.file(ChangingModule.BASELINE);
    Path shared = Files.move(link, module.file("shared.json"));
    Files.createSymbolicLink(link, shared);
    Files.setPosixFilePermissions(shared, PosixFilePermissions.fromString("rw-rw----"));
    module.registers("costs(\"c\", 1);");

    module.run(Goal.SAVE_BASELINE);

    assertThat(link).isSymbolicLink();
    assertThat(shared).content().contains("Bench:c").doesNotContainPattern("[^\r]\n");
    assertThat(Files.getPosixFilePermissions(shared))
        .isEqualTo(PosixFilePermissions.fromString("rw-rw----"));
  }

  @Test
  void anUpdateWaitsForThatOfAnotherBuildAndKeepsIt() throws Exception {
    Path baseline = module.file(ChangingModule.BASELINE);
    String othersUpdate =
        Files.readString(baseline).replace("Bench:b", "Bench:z").replace("\"b\"", "\"z\"");
    FutureTask<String> saving = new FutureTask<>(() -> module.run(Goal.SAVE_BASELINE, "only=a"));
    Thread build = new Thread(saving);

    LockFile.inTurn(
        baseline,
        () -> {
          build.start();
          while (build.isAlive() && !isSaving(build)) {
            LockSupport.parkNanos(10_000_000);
          }
          AtomicFile.write(baseline, othersUpdate);
          return baseline;
        });

    assertThat(saving.get()).isEmpty();
    assertThat(module.baseline().results()).extracting(Row::name).containsExactly("a", "z");
    assertThat(module.baseline().runs()).hasSize(2);
  }

  private static boolean isSaving(Thread build) {
    return Stream.of(build.getStackTrace()).anyMatch(frame -> frame.getMethodName().equals("save"));
  }

  @Test
  void aFailedRowOrAnEnforcedRegressionLeavesTheBaselineAlone() throws IOException {
    Results saved = module.baseline();

    module.registers("costs(\"a\", 1); report(\"b\", () -> null);");
    assertThat(module.run(Goal.SAVE_BASELINE))
        .contains("1 of 2 rows failed", "main.json was not saved");

    module.registers("costs(\"a\", 9);");
    assertThat(
            module.run(
                Goal.RUN, "saveBaseline=main", "compareBaseline=main", "failOnRegression=true"))
        .contains("1 result regressed", "main.json was not saved");
    assertThat(module.baseline()).isEqualTo(saved);
  }

  @Test
  void aRunComparesWithTheOldNumbersBeforeItSavesItsOwn() throws IOException {
    module.registers("costs(\"a\", 9);");

    assertThat(module.run(Goal.RUN, "saveBaseline=main", "compareBaseline=main")).isEmpty();

    assertThat(module.verdicts()).containsExactly("a work_s: regression", "b work_s: missing");
    assertThat(module.baseline().results().get(0).metrics()).containsEntry("work_s", 9.0);
  }

  @Test
  void onlyAWholeRunReplacesADamagedBaselineAndNoneANewerOne() throws IOException {
    Files.writeString(module.file(ChangingModule.BASELINE), "{\"format\": 1,");
    assertThatThrownBy(() -> module.run(Goal.SAVE_BASELINE, "only=a"))
        .hasMessageContaining("main.json is truncated");
    assertThat(module.run(Goal.SAVE_BASELINE)).isEmpty();

    module.edit(ChangingModule.BASELINE, "\"format\": 1", "\"format\": 2");
    assertThatThrownBy(() -> module.run(Goal.SAVE_BASELINE)).hasMessageContaining("has format 2");
  }

  @Test
  void aSmokeRunIsNeverSavedOrCompared() {
    assertThatThrownBy(() -> module.run(Goal.SAVE_BASELINE, "effort=smoke"))
        .hasMessageContaining("cannot be saved");
    assertThatThrownBy(() -> module.run(Goal.COMPARE, "effort=smoke"))
        .hasMessageContaining("cannot be compared");
    assertThatThrownBy(
            () -> module.run(Goal.CHECK, "effort=smoke", "baseline=main", "failOnRegression=true"))
        .hasMessageContaining("cannot be compared");
  }

  @Test
  void aMisspeltBaselineIsAnErrorBeforeAnyMeasuring() {
    assertThatThrownBy(() -> module.run(Goal.COMPARE, "baseline=mian"))
        .hasMessageContaining("mian.json. Did you mean \"main\"?");
    assertThat(module.printed()).doesNotContain("Measuring");
  }
}
