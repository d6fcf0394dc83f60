package io.github.benchsuite.internal.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.benchsuite.internal.results.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Bundles that have left their project, and the goals around them. */
class BundleIT {
  private static final String SUITE = "src/test/java/LoadBench.java";

  @TempDir Path folder;

  @Test
  void aBundleRunsElsewhereAsClientsWhichMavenMerges() throws Exception {
    Project project = Project.copy("library", folder);
    Files.writeString(
        project.file(SUITE),
        """
        import io.github.benchsuite.*;
        public class LoadBench implements Suite {
          public void register(Benchmarks b) {
            b.task(TaskConfig.of("load", java.util.List.of(Participant.named("a"), Participant.named("b"), Participant.named("c"))).flag("payload-bytes", "0"),
                task -> task.measure("sum", task.binding("key") + Integer.parseInt(task.flag("payload-bytes"))));
          }
        }
        """);
    Files.writeString(
        project.file("load.yaml"),
        "scenarios: {default: run cycles=$CYCLES}\nbindings: {key: Mul(2)}");
    project.passes("benchsuite:bundle", "-Dbenchsuite.workload=load");
    Path bundle = leave(project);
    project.withVariable("CYCLES", "5");

    for (String index : List.of("0", "1")) {
      project
          .withVariable("BENCHSUITE_CLIENT_INDEX", index)
          .withVariable("BENCHSUITE_CLIENT_COUNT", "2")
          .jar(
              0,
              bundle,
              "run",
              "driver=load",
              "--payload-bytes",
              "100",
              "--provider",
              "a",
              "--provider=b",
              "--output-directory",
              "parts/" + index);
    }
    project.passes("benchsuite:merge", "-Dbenchsuite.inputs=" + bundle + "/parts/*");

    assertThat(project.results(".").results())
        .extracting(
            Row::name,
            row -> row.timing().iterations(),
            row -> Math.round(row.metrics().get("sum")))
        .containsExactly(tuple("load/a", 5L, 104L), tuple("load/b", 5L, 104L));
    assertThat(project.results(".").runs().get(0).environment().jvmArgs())
        .contains("-Dmotto=déjà vu");
    assertThat(project.jar(1, bundle, "run", "--payload-byte=1"))
        .contains("Did you mean \"payload-bytes\"?");
    assertThat(
            project.jar(
                0,
                bundle,
                "list",
                "--only",
                "sort",
                "--skip",
                "*@n5",
                "--scale",
                "sort=5,6",
                "--required-results="))
        .contains("sort@n6")
        .doesNotContain("sort@n5");
  }

  @Test
  void aBundlePairsWithTheBaselineThatItTookAlongAndARegressionExitsWith2() throws Exception {
    Project project = Project.copy("gates", folder);
    Files.writeString(
        project.file(SUITE),
        """
        import io.github.benchsuite.*;
        public class LoadBench implements Bencher {
          public String id() { return "load"; }
          public BenchResult run() { return BenchResult.of("load_s", 10); }
        }
        """);
    project.edit(
        "pom.xml", "</properties>", "<benchsuite.effort>quick</benchsuite.effort></properties>");
    project.passes("benchsuite:save-baseline");
    project.edit(SUITE, "10", "12");
    project.edit(
        "src/test/java/gates/TokenizerBench.java",
        "line -> line.split(\",\")",
        "TokenizerBench::quadraticSplit");
    project.passes("benchsuite:bundle");
    Path bundle = leave(project);

    assertThat(
            project.jar(
                2, bundle, "compare", "--fail-on-regression", "--summary-json", "summary.json"))
        .contains("Method: paired");
    assertThat(bundle.resolve("summary.json")).content().contains("regression");
    project.jar(
        0,
        bundle,
        "run",
        "--compare-baseline",
        "main",
        "--save-baseline",
        "next",
        "--fail-on-regression",
        "--regression-threshold-percent",
        "25");
    assertThat(bundle.resolve("benchmarks/baselines/next.json")).exists();
    assertThat(project.jar(1, bundle, "compare", "against=git:HEAD"))
        .contains("Only Maven can build other code");

    // The one gate is dealt to one of the two.
    int guilty = 1;
    project.jar(
        0,
        bundle,
        "scaling-gate",
        "meter=work",
        "only=split",
        "shard=" + (3 - guilty) + "/2",
        "--output-directory=parts/a");
    assertThat(project.jar(1, bundle, "merge", "parts"))
        .contains("no part is of shard " + guilty + "/2");
    project.jar(
        2,
        bundle,
        "scaling-gate",
        "meter=work",
        "only=split",
        "shard=" + guilty + "/2",
        "--output-directory=parts/b");
    assertThat(project.jar(2, bundle, "merge", "parts/a", "parts/b"))
        .contains("quadraticSplit(TokenizerBench.java:");
  }

  @Test
  void aReactorPrintsBindingsAndCommandsOnce() throws Exception {
    Project project = Project.copy("reactor", folder);

    assertThat(
            project.passes(
                "-q",
                "benchsuite:run",
                "-Dbenchsuite.driver=stdout",
                "-Dbenchsuite.cycles=${UNSET_CYCLES:-4}",
                "-Dbenchsuite.client=2/2"))
        .containsOnlyOnce("cycle=1\ncycle=3\n");
    assertThat(
            project.passes(
                "-q", "benchsuite:split", "-Dbenchsuite.clients=2", "-Dbenchsuite.shard"))
        .containsOnlyOnce(
            "mvn benchsuite:run -Dbenchsuite.shard=true -Dbenchsuite.client=2/2 -Dbenchsuite.outputDirectory=target/benchmarks/part-2");
  }

  /** Moves the bundle away, and removes the classes that it was made from. */
  private Path leave(Project project) throws IOException {
    Path bundle =
        Files.move(project.file("target/benchmarks/bundle"), folder.resolve("else where"));
    PathUtils.deleteDirectory(project.file("target"));
    return bundle;
  }
}
