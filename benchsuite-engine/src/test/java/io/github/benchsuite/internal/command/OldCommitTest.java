package io.github.benchsuite.internal.command;

import static io.github.benchsuite.internal.command.JavacProject.LIBRARY;
import static io.github.benchsuite.internal.command.JavacProject.SUITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Comparisons with a commit, and searches among commits. */
@Execution(ExecutionMode.CONCURRENT)
class OldCommitTest {
  private static final String HEAD = "against=git:HEAD";

  private JavacProject project;

  @BeforeEach
  void makeAProject(@TempDir Path folder) throws IOException {
    project =
        new JavacProject(folder)
            .edit(
                SUITE,
                "public void register",
                """
                record Reported(String id, java.util.function.IntSupplier cost) implements Bencher {
                  public BenchResult run() { return BenchResult.of("work_s", cost.getAsInt()); }
                }
                public void register
                """);
  }

  @Test
  void aBenchmarkThatCameWithTheChangeIsJudgedIfItLinks() throws IOException {
    adds("dropped", "() -> 1");
    adds("ported", "() -> Library.cost()");
    tune(project.commit())
        .edit(SUITE, "\"dropped\", () -> 1", "\"added\", () -> Library.cost()")
        .edit(SUITE, "\"ported\", () -> Library.cost()", "\"ported\", () -> Library.tuned()");
    adds("novel", "() -> Library.tuned()");

    assertThat(project.run(Goal.COMPARE, HEAD, "failOnRegression=true")).isEmpty();

    assertThat(verdicts())
        .containsExactly(
            "added: unchanged",
            "ported: improvement",
            "novel: new",
            "cost: unchanged",
            "dropped: missing");
    assertThat(project.printed())
        .contains(
            "The test classes differ",
            "cannot link against the old code",
            "ran its own benchmark of this id");
  }

  @Test
  void aMethodReferenceToNewCodeIsNamedAsWhatKeepsASuiteOffTheOldCode() throws IOException {
    tune(project.commit());
    adds("novel", "Library::tuned");

    assertThat(project.run(Goal.COMPARE, HEAD)).isEmpty();

    assertThat(project.printed())
        .contains("No benchmark of today's Bench", "A method reference")
        .doesNotContain("exclusive()");
    assertThat(verdicts()).containsExactly("novel: new", "cost: unchanged");
  }

  @Test
  void aCommitThatDoesNotBuildIsAnErrorAndLeavesNoEarlierComparison() throws IOException {
    assertThat(project.commit().run(Goal.COMPARE, HEAD)).isEmpty();
    project
        .edit(LIBRARY, "return 10", "return ten")
        .commit()
        .edit(LIBRARY, "return ten", "return 10");

    assertThat(project.run(Goal.COMPARE, HEAD)).contains("does not build");
    assertThat(project.file("target/benchmarks/comparison.json")).doesNotExist();
  }

  @Test
  void aBaselineOfUncommittedCodeGetsAWarning() throws IOException {
    assertThat(project.commit().slowDown().saveBaseline().printed()).contains("not committed");
  }

  @Test
  void bisectRefusesEndsThatAreAlikeOrSwappedAndLeavesNoEarlierReport() throws IOException {
    project
        .commit()
        .commit()
        .write("target/benchmarks/bisect.json", Resources.text("formats/1/bisect.json"));

    assertThat(project.run(Goal.BISECT, "good=HEAD~1"))
        .contains("is not shown to be over 5% slower at HEAD");
    assertThat(project.file("target/benchmarks/bisect.json")).doesNotExist();
    assertThat(project.run(Goal.BISECT, "good=HEAD", "bad=HEAD~1")).contains("Swap good and bad.");
  }

  private void adds(String id, String cost) throws IOException {
    project.edit(
        SUITE,
        "b.add(new Bencher",
        "b.add(new Reported(\"" + id + "\", " + cost + ")); b.add(new Bencher");
  }

  private static JavacProject tune(JavacProject project) throws IOException {
    return project.edit(
        LIBRARY,
        "public static int cost",
        "public static int tuned() { return 5; } public static int cost");
  }

  private List<String> verdicts() throws IOException {
    return Json.read(
            Files.readString(project.file("target/benchmarks/comparison.json")), Comparisons.class)
        .comparisons()
        .stream()
        .map(each -> each.subject().name() + ": " + each.verdict())
        .toList();
  }
}
