package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.files.OtherJvm;
import io.github.benchsuite.internal.history.Timeline;
import io.github.benchsuite.internal.results.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Goals whose JVM gets SIGTERM, and workloads that end early in other ways. */
@EnabledOnOs({OS.LINUX, OS.MAC})
@Execution(ExecutionMode.CONCURRENT)
class InterruptionTest {
  /** A file "hold" keeps the participant b in its cycle 50, with a process of its own. */
  private static final String SUITE =
      """
      costs("first", 1);
      b.task(among("a", "b", "c").cycles("100"), task -> {
        if (task.participant().name().equals("b") && task.cycle() == 50 && Files.exists(Path.of("hold"))) {
          new ProcessBuilder("sleep", "600").start();
          Files.createFile(Path.of("held"));
          sleep(600_000);
        }
      });
      costs("last", 1);
      """;

  @TempDir Path folder;
  @TempDir Path temp;
  private ChangingModule module;

  /** Takes a module's folder, a goal and its settings. */
  public static final class Controller {
    public static void main(String[] arguments) {
      new ChangingModule(Path.of(arguments[0]))
          .run(Goal.valueOf(arguments[1]), Arrays.copyOfRange(arguments, 2, arguments.length));
    }
  }

  @BeforeEach
  void makeAModule() {
    module = new ChangingModule(folder);
  }

  @Test
  void whatRanIsReportedAndNothingTakesItForWhole() throws Exception {
    module.registers(SUITE);

    interrupt(false, "SAVE_BASELINE", "jmhJson=jmh.json");

    Results results = module.results();
    assertThat(results.wasInterrupted()).isTrue();
    assertThat(outcomes())
        .containsExactly(
            "first OK null",
            "job/a OK null",
            "job/b FAILED was interrupted. It had finished 50 of 100 tasks. Its records are in target/benchmarks/tasks/job.jsonl.",
            "job/c FAILED was interrupted.",
            "last FAILED was interrupted.");
    assertThat(module.records("job")).hasSize(150);
    assertThat(module.file("target/benchmarks/results.md")).content().contains("Interrupted");
    assertThat(module.file("target/benchmarks/report.html")).content().contains("Interrupted");
    assertThat(List.of(ChangingModule.BASELINE, ".benchsuite/history", "jmh.json"))
        .allSatisfy(path -> assertThat(module.file(path)).doesNotExist());
    assertThat(Timeline.allIn(results, run -> true)).isEmpty();

    Files.createDirectories(module.file(ChangingModule.BASELINE).getParent());
    Files.copy(module.file("target/benchmarks/results.json"), module.file(ChangingModule.BASELINE));
    assertThatThrownBy(() -> module.run(Goal.COMPARE))
        .hasMessageContaining("holds a run that was interrupted");
  }

  @Test
  void aClientIsMergedOnlyOnceItWasRunAgain() throws Exception {
    module.registers(SUITE);
    assertThat(module.runPart("2", Goal.RUN, "driver=job", "client=2/2")).isEmpty();

    interrupt(true, "RUN", "driver=job", "client=1/2", "outputDirectory=parts/1");

    assertThatThrownBy(() -> module.merge("inputs=parts"))
        .hasMessageContaining("parts/1/results.json is of a run that was interrupted.")
        .hasMessageContaining("ran 25 of its 50 cycles. It was interrupted.");
    assertThat(module.runPart("again", Goal.RUN, "driver=job", "client=1/2")).isEmpty();
    assertThat(module.merge("inputs=parts").lines()).isEmpty();
    assertThat(module.results().wasInterrupted()).isFalse();
  }

  @Test
  void aComparisonJudgesNothingThatDidNotEnd() throws Exception {
    module.registers(
        SUITE
            + "b.gate(\"sum\", ScalingGate.of((i, size) -> \"x\".repeat(size), String::length));");
    assertThat(module.run(Goal.SAVE_BASELINE)).isEmpty();

    interrupt(true, "CHECK", "baseline=main", "method=stored");

    assertThat(module.verdicts())
        .contains("first work_s: unchanged", "job/b: failed", "job/c: failed", "last: failed");
    assertThat(module.scaling().gates())
        .singleElement()
        .satisfies(gate -> assertThat(gate.failures()).containsExactly("was interrupted."));
  }

  @Test
  void aSignalToTheForkAloneFailsOnlyItsRowsAndLosesNoCycle() throws IOException {
    module.registers(
        """
        b.task(among("a").cycles("1M"), task -> {
          if (task.cycle() == 50) {
            new ProcessBuilder("sh", "-c", "kill " + ProcessHandle.current().pid()).start();
            sleep(600_000);
          }
        });
        costs("last", 1);
        """);

    module.run(Goal.RUN);

    assertThat(module.results().wasInterrupted()).isFalse();
    // So large a workload keeps no records, and the error names no empty file.
    assertThat(outcomes())
        .containsExactly(
            "job/a FAILED was ended by a signal from outside. It had finished 50 of 1,000,000 tasks.",
            "last OK null");
  }

  /** Signals a goal once it is held, and checks that it leaves no process and no folder. */
  private void interrupt(boolean forkToo, String... goalAndSettings) throws Exception {
    Files.createFile(module.file("hold"));
    Process goal =
        OtherJvm.start(
            temp, Controller.class, ArrayUtils.insert(0, goalAndSettings, folder.toString()));
    await("the goal to be held", () -> Files.exists(module.file("held")));
    List<ProcessHandle> started = goal.descendants().toList();

    goal.children().filter(any -> forkToo).forEach(ProcessHandle::destroy);
    goal.destroy();

    assertThat(goal.waitFor()).isEqualTo(128 + 15);
    // A killed orphan stays in the process table where nothing reaps it, but loses its command.
    assertThat(started).hasSize(2);
    await(
        "the fork and its child to end",
        () -> started.stream().allMatch(process -> process.info().command().isEmpty()));
    assertThat(temp).isEmptyDirectory();
    Files.delete(module.file("hold"));
  }

  private static void await(String what, BooleanSupplier condition) throws InterruptedException {
    Instant deadline = Instant.now().plusSeconds(120);
    while (!condition.getAsBoolean()) {
      assertThat(Instant.now()).as("waiting for " + what).isBefore(deadline);
      Thread.sleep(20);
    }
  }

  private List<String> outcomes() throws IOException {
    return module.results().results().stream()
        .map(row -> row.name() + " " + row.status() + " " + row.error())
        .toList();
  }
}
