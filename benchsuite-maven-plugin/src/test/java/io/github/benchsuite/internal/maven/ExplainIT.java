package io.github.benchsuite.internal.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.benchsuite.internal.results.Bisection;
import io.github.benchsuite.internal.results.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The goals that explain, in a reactor. */
class ExplainIT {
  private static final String ENGINE = "engine/src/main/java/engine/Engine.java";

  private Project project;

  @BeforeEach
  void commitTheProject(@TempDir Path folder) throws IOException {
    project = Project.copy("changing", folder);
    Files.writeString(project.file("../.gitignore"), "target/\n*.log\n");
    project.git("init", "--initial-branch=main", "..");
    project.commit();
  }

  @Test
  void bisectStepsOverACommitThatDoesNotBuildAndLeavesTheTreeAlone() throws Exception {
    String good = head();
    commit("return 10;", "return 10; broken");
    String broken = head();
    commit(" broken", "");
    commit("return 10;", "return 12;");
    String guilty = head();
    project.edit(ENGINE, "return 12;", "return 1;");
    String before = project.git("status", "--porcelain", "--branch") + project.git("show-ref");

    assertThat(
            project.passes(
                "benchsuite:bisect", "-Dbenchsuite.only=cost", "-Dbenchsuite.good=" + good))
        .contains("The first slow commit of AppBench:cost is " + guilty.substring(0, 10));

    assertThat(bisection().firstBad()).isEqualTo(guilty);
    assertThat(bisection().commits())
        .extracting(Bisection.Probe::commit, Bisection.Probe::outcome)
        .contains(tuple(broken, Bisection.Outcome.SKIPPED));
    assertThat(project.git("status", "--porcelain", "--branch") + project.git("show-ref"))
        .isEqualTo(before);
  }

  @Test
  void theTopModuleGetsThePageTheHistoryAndTheDocsOfAll() throws Exception {
    Files.writeString(
        project.file("README.md"),
        "<!-- benchsuite:gen:start:benches -->\n<!-- benchsuite:gen:end:benches -->\n");
    assertThat(project.fails("benchsuite:report")).contains("There are no results");

    assertThat(
            project.passes(
                "benchsuite:run", "benchsuite:report", "benchsuite:history", "benchsuite:docs"))
        .contains("History of app", "Wrote README.md");

    for (String file :
        List.of(
            "app/target/benchmarks/report.html", "target/benchmarks/report.html", "README.md")) {
      assertThat(project.file(file)).content(UTF_8).contains("AppBench:cost");
    }
    project.edit("README.md", "| 10 |", "| 9 |");
    assertThat(project.fails("benchsuite:docs", "-Dbenchsuite.docsCheck"))
        .contains("The docs are stale: README.md.");
  }

  private void commit(String from, String to) throws IOException {
    project.edit(ENGINE, from, to);
    project.commit();
  }

  private String head() {
    return project.git("rev-parse", "HEAD").strip();
  }

  private Bisection bisection() throws IOException {
    return Json.read(
        Files.readString(project.file("app/target/benchmarks/bisect.json")), Bisection.class);
  }
}
