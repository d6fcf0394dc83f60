package io.github.benchsuite.internal.command;

import static io.github.benchsuite.internal.command.JavacProject.LIBRARY;
import static io.github.benchsuite.internal.command.JavacProject.SUITE;
import static io.github.benchsuite.internal.command.JavacProject.TEMPLATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * One slowdown, from a reported 10 to 30, in many shapes of project. The gate must fail on each,
 * and pass on their innocent neighbours. The shapes that need Maven are in the plugin's tests.
 */
@Execution(ExecutionMode.CONCURRENT)
class PlantedSlowdownTest {
  private static final String COMMIT = "against=git:HEAD";
  private static final String BASELINE = "baseline=main";
  private static final String FOUND = "+200.0%";
  private static final String FAST = "src/main/resources/fast";

  interface Shape {
    void make(JavacProject project) throws IOException;
  }

  static List<Arguments> slowdowns() {
    return List.of(
        shape("a constant", COMMIT, FOUND, p -> raise(p.reports("Library.COST").commit())),
        shape(
            "a constant behind a test's constant, in a benchmark that was edited too",
            COMMIT,
            FOUND,
            p ->
                raise(p.commit())
                    .write(
                        "src/test/java/Sizes.java",
                        "class Sizes { static final int TWICE = 2 * Library.COST; }")
                    .reports("Sizes.TWICE")),
        shape(
            "a field that became a constant, beside a test of new code",
            COMMIT,
            FOUND,
            p ->
                p.edit(LIBRARY, "COST = 10", "COST = cost()")
                    .commit()
                    .edit(LIBRARY, "COST = cost()", "COST = 30, ADDED = 1")
                    .write(
                        "src/test/java/AddedTest.java",
                        "class AddedTest { int n = Library.ADDED; }")
                    .reports("Library.COST")),
        shape(
            "a constant that was renamed",
            COMMIT,
            FOUND,
            p ->
                p.reports("Library.COST")
                    .commit()
                    .edit(LIBRARY, "COST = 10", "PRICE = 30")
                    .edit(SUITE, "COST", "PRICE")),
        shape(
            "test code that the main code generates, beside a new suite",
            COMMIT,
            FOUND,
            p ->
                p.write(TEMPLATE, "class Generated { static int cost() { return 10; } }")
                    .reports("Generated.cost()")
                    .commit()
                    .edit(TEMPLATE, "10", "30")
                    .write(
                        "src/test/java/NewBench.java",
                        Files.readString(p.file(SUITE))
                            .replace("class Bench", "class NewBench")
                            .replace("Generated.cost()", "1"))),
        shape(
            "test code that the main code generates, in a benchmark that was edited too",
            COMMIT,
            FOUND,
            p ->
                p.write(TEMPLATE, "class Generated { static int cost() { return 10; } }")
                    .reports("Generated.cost()")
                    .commit()
                    .edit(TEMPLATE, "10", "30")
                    .edit(SUITE, "Generated.cost()", "0 + Generated.cost()")),
        shape(
            "a deleted resource that an earlier build copied",
            COMMIT,
            FOUND,
            p -> needsResource(p).commit().compile().delete(FAST)),
        shape(
            "a deleted resource, without git",
            BASELINE,
            FOUND,
            p -> needsResource(p).delete("../.git").saveBaseline().delete(FAST)),
        shape(
            "a baseline that was saved over a stale resource",
            BASELINE,
            FOUND,
            p ->
                p.reports("40 - Library.unless(\"fast\")")
                    .write(FAST, "")
                    .compile()
                    .delete(FAST)
                    .saveBaseline()
                    .write(FAST, "")),
        shape(
            "a module that moved, unknown to git's index",
            COMMIT,
            FOUND,
            p -> p.commit().moveTo("renamed").slowDown()),
        shape(
            "a benchmark that needs the new code, and has a new name",
            COMMIT,
            "Every row is new",
            p ->
                p.commit()
                    .edit(LIBRARY, "int cost() { return 10", "int price() { return 30")
                    .reports("Library.price()")
                    .edit(SUITE, "\"cost\"", "\"price\"")),
        shape(
            "a baseline that was committed together with its code",
            BASELINE,
            FOUND,
            p -> savedDirty(p).commit().slowDown().commit().asOnAnotherMachine()),
        shape(
            "a baseline whose code was edited before the commit",
            BASELINE,
            "No commit in this clone holds the sources",
            p -> savedDirty(p).slowDown().commit().asOnAnotherMachine()),
        shape(
            "a baseline whose commit was squashed away",
            BASELINE,
            FOUND,
            p ->
                p.commit()
                    .saveBaseline()
                    .git("commit", "--amend", "--no-gpg-sign", "-m", "Squashed")
                    .git("reflog", "expire", "--expire=now", "--all")
                    .git("gc", "--quiet", "--prune=now")
                    .slowDown()
                    .asOnAnotherMachine()));
  }

  static List<Arguments> innocents() {
    return List.of(
        shape(
            "an edited benchmark, beside a constant that it does not use",
            COMMIT,
            "unchanged",
            p -> raise(p.commit()).reports("5 * Library.cost()")),
        shape(
            "an edited benchmark's own constant",
            COMMIT,
            "unchanged",
            p ->
                p.write("src/test/java/Sizes.java", "class Sizes { static final int N = 1; }")
                    .reports("Sizes.N")
                    .commit()
                    .edit("src/test/java/Sizes.java", "N = 1", "N = 3")),
        shape(
            "a resource that git ignores, after an earlier build",
            BASELINE,
            "unchanged",
            p ->
                p.write(FAST + ".local", "")
                    .reports("Library.unless(\"fast.local\")")
                    .commit()
                    .saveBaseline()),
        shape(
            "a module that really is new",
            COMMIT,
            "does not have this module",
            p -> p.git("commit", "--allow-empty", "--no-gpg-sign", "-m", "Before the module")),
        shape(
            "a baseline that was committed with its code, and without a stray file",
            BASELINE,
            "Method: paired",
            p -> savedDirty(p.write("notes", "")).delete("notes").commit().asOnAnotherMachine()),
        shape(
            "a size whose code no commit holds",
            BASELINE,
            "Method: stored",
            p -> savedDirty(p.edit(SUITE, "work_s", "file_bytes")).asOnAnotherMachine()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("slowdowns")
  void aSlowdownFailsTheGate(Shape shape, String old, String failure, @TempDir Path folder)
      throws IOException {
    JavacProject project = new JavacProject(folder);
    shape.make(project);

    assertThat(project.run(Goal.COMPARE, old, "failOnRegression=true")).contains(failure);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("innocents")
  void itsInnocentNeighbourPasses(Shape shape, String old, String said, @TempDir Path folder)
      throws IOException {
    JavacProject project = new JavacProject(folder);
    shape.make(project);

    assertThat(project.run(Goal.COMPARE, old, "failOnRegression=true")).isEmpty();
    assertThat(project.printed()).contains(said);
  }

  @Test
  void bisectFindsTheCommitThatChangedAConstantOfANewerBenchmark(@TempDir Path folder)
      throws IOException {
    JavacProject project = new JavacProject(folder).commit().git("tag", "good");
    raise(project).commit().git("commit", "--amend", "--no-gpg-sign", "-m", "Raise the cost");
    project.commit().reports("Library.COST");

    assertThat(project.run(Goal.BISECT, "good=good")).isEmpty();
    assertThat(project.printed()).containsPattern("The first slow commit .*Raise the cost");
  }

  @Test
  void onlyAVerdictOnReusedOutputCostsABuildAndTheUsersOutputStays(@TempDir Path folder)
      throws IOException {
    JavacProject project = needsResource(new JavacProject(folder)).saveBaseline();
    assertThat(project.printed()).doesNotContain("temporary folder");

    project.delete(FAST).run(Goal.RUN);
    assertThat(project.printed()).doesNotContain("temporary folder");

    project.saveBaseline();
    assertThat(project.printed()).contains("reused files of an earlier one", "temporary folder");
    assertThat(project.file("target/classes/fast")).exists();
  }

  @Test
  void aScalingGateGetsACleanBuildAndNoInstalledSibling(@TempDir Path folder) throws IOException {
    JavacProject project =
        new JavacProject(folder)
            .edit(SUITE, "b.add(", "b.gate(\"g\", ScalingGate.of((i, n) -> n, n -> n)); b.add(")
            .write(FAST, "")
            .compile()
            .delete(FAST);
    project.installedSiblings = List.of("core");

    assertThat(project.run(Goal.SCALING_GATE)).contains("Maven took core from");
    assertThat(project.printed()).contains("Building this tree in a temporary folder");
  }

  private static JavacProject raise(JavacProject project) throws IOException {
    return project.edit(LIBRARY, "COST = 10", "COST = 30");
  }

  private static JavacProject needsResource(JavacProject project) throws IOException {
    return project.write(FAST, "").reports("Library.unless(\"fast\")");
  }

  private static JavacProject savedDirty(JavacProject project) throws IOException {
    return project
        .git("add", "module/build.txt")
        .git("commit", "--no-gpg-sign", "-m", "Begin")
        .saveBaseline();
  }

  private static Arguments shape(String name, String old, String expected, Shape shape) {
    return arguments(named(name, shape), old, expected);
  }
}
