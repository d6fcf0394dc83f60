package io.github.benchsuite.internal.maven;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.results.Row;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MistakesIT {
  @TempDir Path folder;

  @Test
  void aParameterThatMavenWouldDropIsAnError() throws Exception {
    Project library = Project.copy("library", folder);
    library.edit("pom.xml", "<configuration>", "<configuration><efort>quick</efort>");

    assertThat(library.fails("benchsuite:run"))
        .contains("pom.xml:20: no setting is named \"efort\". Did you mean \"effort\"?");
  }

  @Test
  void aPropertyThatMissesASettingIsAnErrorUnlessThePomUsesIt() throws Exception {
    Project library = Project.copy("library", folder);
    library.edit(
        "../parent/pom.xml",
        "<properties>",
        "<properties><benchsuite.efforts>smoke</benchsuite.efforts>"
            + "<benchsuite.failOnRegressions>true</benchsuite.failOnRegressions>");
    library.edit(
        "pom.xml", "<configuration>", "<configuration><effort>${benchsuite.efforts}</effort>");

    assertThat(library.fails("benchsuite:run"))
        .contains(
            "benchsuite.failOnRegressions: ", "Did you mean \"benchsuite.failOnRegression\"?");
  }

  @Test
  void aGateThatIsTypedAndSkippedIsAnErrorButOneOfTheProjectsOwnIsNot() throws Exception {
    Project bound = Project.copy("bound", folder);
    Files.writeString(
        Files.createDirectory(bound.file(".mvn")).resolve("maven.config"),
        "-Dbenchsuite.failOnRegression=true\n");

    assertThat(bound.passes("verify", "-Dmaven.test.skip")).contains("Benchmarks are skipped.");
    assertThat(bound.fails("verify", "-Dmaven.test.skip", "-Dbenchsuite.against=git:HEAD"))
        .contains("A gate was asked for, but maven.test.skip skipped it");
  }

  @Test
  void aTypedGoalDoesNotPassOverTheGateOfItsExecution() throws Exception {
    Project bound = Project.copy("bound", folder);
    bound.edit(
        "pom.xml", "<configuration>", "<configuration><failOnRegression>true</failOnRegression>");

    assertThat(bound.fails("benchsuite:check"))
        .contains("a typed goal does not read the configuration of an execution");
  }

  @Test
  void aFailedRowFailsTheBuildOnceTheReportsAreWritten() throws Exception {
    Project stuck = Project.copy("stuck", folder);

    assertThat(stuck.fails("benchsuite:run", "-Dbenchsuite.timeout=2s"))
        .contains("StuckBench:stuck was stopped after 2 s, in StuckBench.spin(StuckBench.java:");
    assertThat(stuck.results(".").results())
        .extracting(Row::status)
        .containsExactly(Row.Status.OK, Row.Status.TIMEOUT);
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void killingMavenLeavesNoProcessAndNoEarlierResults() throws Exception {
    Project stuck = Project.copy("stuck", folder);
    stuck.passes("benchsuite:run", "-Dbenchsuite.only=fine");
    Process maven = stuck.start("benchsuite:run");
    await("the benchmark to start", () -> Files.exists(stuck.file("spinning")));
    List<ProcessHandle> started = maven.descendants().toList();

    maven.destroyForcibly().waitFor();

    assertThat(started).hasSize(2);
    // A killed orphan stays in the process table where nothing reaps it, but loses its command.
    await(
        "the fork and its child to end",
        () -> started.stream().allMatch(process -> process.info().command().isEmpty()));
    assertThat(stuck.resultsFile(".")).doesNotExist();
  }

  /** Maven 4 is the hard case, since a shutdown hook of its own closes its log. */
  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void stoppingMavenWhileItBuildsACommitLeavesNoProcessAndNoFolder(@TempDir Path temp)
      throws Exception {
    Project stuck =
        Project.copy("stuck", folder)
            .with(Project.MAVEN_4)
            .withVariable("MAVEN_OPTS", "-Djava.io.tmpdir=" + temp);
    stuck.git("init", "..");
    stuck.commit();
    Process maven =
        stuck.start(
            "benchsuite:compare", "-Dbenchsuite.against=git:HEAD", "-Dbenchsuite.effort=quick");
    await(
        "the second Maven",
        () ->
            maven
                .children()
                .anyMatch(
                    child ->
                        child.info().commandLine().orElse("").contains("--no-transfer-progress")));
    List<ProcessHandle> started = maven.children().toList();

    maven.destroy();

    assertThat(stuck.outputOf(maven, 128 + 15))
        .contains("Interrupted.")
        .doesNotContain("Exception", "does not build");
    assertThat(started).noneMatch(ProcessHandle::isAlive);
    assertThat(temp).isDirectoryNotContaining("glob:**/benchsuite-*");
  }

  private static void await(String what, BooleanSupplier condition) throws InterruptedException {
    Instant deadline = Instant.now().plusSeconds(120);
    while (!condition.getAsBoolean()) {
      assertThat(Instant.now()).as("waiting for " + what).isBefore(deadline);
      Thread.sleep(20);
    }
  }
}
