package io.github.benchsuite.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.host.Failures;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Comparisons;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.results.Results;
import io.github.benchsuite.internal.results.Scaling;
import io.github.benchsuite.internal.results.TaskLine;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.SettingsReader;
import io.github.benchsuite.internal.settings.Typed;
import io.github.benchsuite.internal.task.Attempt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.math3.distribution.TDistribution;
import org.openjdk.jmh.annotations.Benchmark;

/** A module with one suite, whose source a test changes between goals. */
public final class ChangingModule {
  static final String BASELINE = "benchmarks/baselines/main.json";

  final SampleModule module;

  public ChangingModule(Path directory) {
    module = SampleModule.empty(directory);
  }

  /** Makes a module in a folder of its name, in a project. */
  ChangingModule(Path project, String name) throws IOException {
    module =
        new SampleModule(
            Typed.module(name, Files.createDirectories(project.resolve(name)), project));
  }

  /**
   * Compiles the suite {@code Bench}. In its body, {@code report} adds a bencher, and {@code among}
   * starts the task benchmark "job", in which "$s3" needs the variable s3_URL.
   */
  public void registers(String body) throws IOException {
    Path source =
        Files.writeString(
            file("Bench.java"),
            """
        import io.github.benchsuite.*;
        import java.nio.file.*;
        import java.util.*;

        public class Bench implements Suite {
          Benchmarks b;

          public void register(Benchmarks b) {
            this.b = b;
            %s
          }

          void report(String id, java.util.concurrent.Callable<BenchResult> result) {
            b.add(new Bencher() {
              public String id() { return id; }
              public BenchResult run() throws Exception { return result.call(); }
            });
          }

          void costs(String id, double seconds) {
            report(id, () -> BenchResult.of("work_s", seconds));
          }

          static TaskConfig<Participant> among(String... names) {
            return TaskConfig.of("job", Arrays.stream(names).map(name -> name.startsWith("$") ? Participant.named(name.substring(1), name.substring(1) + "_URL") : Participant.named(name)).toList());
          }
          static int sleep(int millis) throws Exception {
            Thread.sleep(millis);
            return millis;
          }
        }
        """
                .replace("%s", body));
    compile(source, "target/test-classes");
  }

  /**
   * Compiles a class of the package "demo" for JMH, without its processor, into "classes" or
   * "test-classes". A name such as "a.Codec" puts it in a package below that.
   */
  void hasJmhClass(String folder, String name, String declaration) throws IOException {
    if (module.classpath.size() == 1) {
      module.classpath.add(file("target/classes"));
      Stream.of(Benchmark.class, TDistribution.class)
          .map(SampleModule::locationOf)
          .forEach(module.classpath::add);
    }
    String source =
        """
        package %s;
        import java.nio.file.*;
        import java.util.concurrent.*;
        import org.openjdk.jmh.annotations.*;
        import org.openjdk.jmh.infra.*;
        """;
    Path file = file(SuiteClass.withoutPackage(name) + ".java");
    String inPackage = ("demo." + name).replaceFirst("\\.\\w+$", "");
    compile(Files.writeString(file, source.formatted(inPackage) + declaration), "target/" + folder);
  }

  private void compile(Path source, String folder) {
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-d",
                    file(folder).toString(),
                    source.toString()))
        .isZero();
  }

  void addTheSamples() throws IOException {
    module.addTheSamples();
  }

  /** Gives its goals these variables, as far as they concern the server. */
  public void environment(Map<String, String> variables) {
    module.environment = variables;
  }

  Failures importFiles(String... settings) {
    return execute("import", settings);
  }

  /** Runs a goal that measures nothing, and returns what it printed. */
  public String command(String goal, String... settings) {
    assertThat(execute(goal, settings)).isEqualTo(Failures.NONE);
    return printed();
  }

  private Failures execute(String goal, String... settings) {
    module.printed.clear();
    return module.run(goal, Typed.onCommandLine(settings));
  }

  /** Runs a goal, and returns what would fail the build. */
  public String run(Goal goal, String... settings) {
    List<Entry> entries = new ArrayList<>(Typed.onCommandLine(settings));
    entries.addAll(
        Typed.in(
            Origin.Source.FILE, "effort=quick", "includes=Bench,demo.*", SampleModule.SMALL_FORKS));
    module.printed.clear();
    return String.join("\n", module.run(goal.word(), entries).lines());
  }

  /** Removes the last reports, as a goal does before it measures. */
  void clear(Goal goal, String... settings) {
    ModuleLayout layout = Typed.module(module.directory, module.directory);
    ReplacedReports.clear(
        List.of(
            ReplacedReports.of(
                goal, SettingsReader.read(Typed.onCommandLine(settings), layout).orElseThrow())));
  }

  /** Runs a goal as one of several processes, with its reports in a folder under "parts". */
  public String runPart(String folder, Goal goal, String... settings) {
    return run(
        goal,
        Stream.concat(Stream.of("outputDirectory=parts/" + folder), Stream.of(settings))
            .toArray(String[]::new));
  }

  public Failures merge(String... settings) {
    return execute("merge", settings);
  }

  public String printed() {
    return String.join("\n", module.printed);
  }

  public Path file(String path) {
    return module.directory.resolve(path);
  }

  public void edit(String path, String pattern, String replacement) throws IOException {
    assertThat(file(path)).content().containsPattern(pattern);
    Files.writeString(file(path), Files.readString(file(path)).replaceAll(pattern, replacement));
  }

  void loseSnapshots() throws IOException {
    PathUtils.deleteDirectory(file(".benchsuite"));
  }

  public Results results() throws IOException {
    return Json.read(Files.readString(file("target/benchmarks/results.json")), Results.class);
  }

  public List<Attempt> records(String slug) throws IOException {
    return Files.readAllLines(file("target/benchmarks/tasks/" + slug + ".jsonl")).stream()
        .map(line -> Json.read(line, TaskLine.class).task())
        .toList();
  }

  Results baseline() throws IOException {
    return Json.read(Files.readString(file(BASELINE)), Results.class);
  }

  Comparisons comparison() throws IOException {
    return Json.read(
        Files.readString(file("target/benchmarks/comparison.json")), Comparisons.class);
  }

  Scaling scaling() throws IOException {
    return Json.read(Files.readString(file("target/benchmarks/scaling.json")), Scaling.class);
  }

  Comparison onlyEntry() throws IOException {
    assertThat(comparison().comparisons()).hasSize(1);
    return comparison().comparisons().get(0);
  }

  /** Each as "name metric: verdict". */
  List<String> verdicts() throws IOException {
    return comparison().comparisons().stream()
        .map(each -> each.subject().name() + each.subject().metricSuffix() + ": " + each.verdict())
        .toList();
  }
}
