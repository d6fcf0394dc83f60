package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import io.github.benchsuite.internal.results.Growth;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.results.Run;
import io.github.benchsuite.internal.settings.Typed;
import io.github.benchsuite.internal.system.Program;
import io.github.benchsuite.samples.AddingBench;
import io.github.benchsuite.samples.BrokenBench;
import io.github.benchsuite.samples.LoadBench;
import io.github.benchsuite.samples.OddlyNamed;
import io.github.benchsuite.samples.SoundBench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class ModuleRunTest {
  @TempDir Path directory;

  @Test
  void aBencherIsCalledOnceForEachPointInAJvmOfItsOwn() throws IOException {
    SampleModule module = new SampleModule(directory, LoadBench.class);

    List<Row> rows = module.quick("forks=3").results();

    assertThat(module.lines("calls")).hasSize(2).doesNotHaveDuplicates();
    assertThat(rows)
        .extracting(Row::benchmarkId)
        .containsExactly("LoadBench:load@sf0.5", "LoadBench:load@sf1");
    assertThat(rows.get(0).metrics())
        .containsExactly(
            entry("sf", 0.5),
            entry("build_s", 1.0),
            entry("rows_per_sec", 1e7),
            entry("tables", 8.0));
    assertThat(rows.get(0).directions())
        .containsOnly(
            entry("build_s", Row.Direction.LOWER), entry("rows_per_sec", Row.Direction.HIGHER));
  }

  @Test
  void aBencherThatASuiteAddsDoesNotAlsoRunByItself() throws IOException {
    SampleModule module = new SampleModule(directory, AddingBench.class, LoadBench.class);

    assertThat(module.smoke().results())
        .extracting(Row::suite)
        .containsExactly("AddingBench", "AddingBench");
  }

  @Test
  void aSuiteWhoseRegisterThrowsIsAFailedRowBesideTheOthers() throws IOException {
    SampleModule module = new SampleModule(directory, BrokenBench.class, LoadBench.class);

    Results results = module.smoke();

    assertThat(results.resultCount()).isEqualTo(3);
    assertThat(results.failures())
        .extracting(Row::benchmarkId)
        .containsExactly("BrokenBench:register");
    assertThat(module.buildFailures)
        .anyMatch(line -> line.contains("no corpus, in BrokenBench.register("));
  }

  @Test
  void aBrokenSuiteThatWasNotAskedForOnlyWarns() throws IOException {
    SampleModule module = new SampleModule(directory, BrokenBench.class, LoadBench.class);

    assertThat(module.smoke("only=load").failures()).isEmpty();
    assertThat(module.printed)
        .anyMatch(line -> line.startsWith("[WARNING] BrokenBench, which is not selected, threw"));
  }

  @Test
  void aSuiteUnderANameThatDiscoveryMissesGetsAWarning() throws IOException {
    SampleModule module = new SampleModule(directory);

    module.run("list", List.of());

    assertThat(module.printed)
        .filteredOn(line -> line.contains("does not run"))
        .singleElement()
        .asString()
        .contains(OddlyNamed.class.getName() + " implements Suite but does not run.");
  }

  @Test
  void noNameLeadsALogOutOfItsFolder() throws IOException {
    SampleModule module = new SampleModule(directory, OddlyNamed.class);

    module.smoke();

    assertThat(module.files("").stream().filter(file -> file.toString().endsWith(".log")))
        .extracting(Path::getParent)
        .hasSize(4)
        .containsOnly(directory.resolve("target/benchmarks/logs"));
  }

  @Test
  void everyRunButASmokeRunIsKeptInAFolderThatIgnoresItself() throws IOException {
    SampleModule module = new SampleModule(directory, LoadBench.class);

    List<Results> kept = List.of(module.quick(), module.quick());
    module.smoke();

    assertThat(module.files(".benchsuite/history"))
        .map(file -> Json.read(Files.readString(file), Results.class))
        .isEqualTo(kept);
    assertThat(module.lines(".benchsuite/.gitignore")).containsExactly("*");
  }

  @Test
  void aRunRecordsTheCommitAndWhetherTheTreeDifferedFromIt() throws IOException {
    SampleModule module = new SampleModule(directory, SoundBench.class);
    Run outsideGit = module.quick("only=cold", "forks=1").runs().get(0);
    git("init");
    git("config", "user.name", "Test");
    git("config", "user.email", "test@example.org");
    git("commit", "--no-gpg-sign", "--allow-empty", "-m", "A change");
    String head = git("rev-parse", "HEAD");

    Run clean = module.smoke("only=cold").runs().get(0);
    Files.writeString(directory.resolve("Draft.java"), "");
    Run dirty = module.smoke("only=cold").runs().get(0);

    assertThat(List.of(outsideGit, clean, dirty))
        .extracting(Run::commit, Run::dirty)
        .containsExactly(tuple(null, null), tuple(head, false), tuple(head, true));
    assertThat(clean.environment().jdkVersion()).isEqualTo(Runtime.version().toString());
  }

  @Test
  void theListShowsEachPointAndWhereEachSettingCameFromButRunsNothing() throws IOException {
    SampleModule module = new SampleModule(directory, LoadBench.class);
    Files.writeString(directory.resolve("nornir.toml"), "[bench.scales]\nload = [2]");

    module.run("list", Typed.onCommandLine("jvmArgs=-Xss2m -Dtoken=a"));

    assertThat(module.printed)
        .containsSubsequence(
            "io.github.benchsuite.samples.LoadBench      kind      point from",
            "└─ LoadBench:load@sf2                    bencher   nornir.toml:2",
            "  scale = load=2   (from nornir.toml:2)",
            "  jvmArgs = -Xss2m -Dtoken=***   (from the command line)",
            "1 point at normal effort");
    assertThat(directory.resolve("calls")).doesNotExist();
  }

  @Test
  void aSweepOfFourPointsReportsItsGrowthClass() throws IOException {
    SampleModule module = new SampleModule(directory, LoadBench.class);

    assertThat(module.quick("scale=load=1,100,10k,1M").growth())
        .containsExactly(new Growth("LoadBench", "load", null, null, "build_s", List.of("n"), 0));
    assertThat(module.printed)
        .contains("LoadBench:load build_s fits O(n) best, give or take 0.0%.");
    assertThat(module.quick("scale=load=1,100,10k").growth()).isNull();
  }

  private String git(String... arguments) {
    Program git =
        Program.run(
            directory, Map.of(), Stream.concat(Stream.of("git"), Stream.of(arguments)).toList());
    assertThat(git.succeeded()).as(git.errors()).isTrue();
    return git.output().strip();
  }
}
