package io.github.benchsuite.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.Suite;
import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.git.TestGit;
import io.github.benchsuite.internal.host.BuildOutput;
import io.github.benchsuite.internal.host.Builds;
import io.github.benchsuite.internal.host.Code;
import io.github.benchsuite.internal.host.ProjectCopy;
import io.github.benchsuite.internal.host.ProjectFiles;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.Entry;
import io.github.benchsuite.internal.settings.Origin;
import io.github.benchsuite.internal.settings.Reference;
import io.github.benchsuite.internal.settings.Typed;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;

/**
 * A module in a git repository, with the least of a build tool. Like Maven, it compiles over what
 * an earlier build left. Like an annotation processor, it makes a test class of a main template.
 */
final class JavacProject implements Builds {
  static final String LIBRARY = "src/main/java/Library.java";
  static final String SUITE = "src/test/java/Bench.java";
  static final String TEMPLATE = "src/main/Generated.template";
  private static final String BUILD_FILE = "build.txt";

  List<String> installedSiblings = List.of();

  Map<String, String> environment = Map.of();
  private final Path top;
  private Path module;
  private Instant started;
  private List<String> printed = List.of();

  /** Its one benchmark reports {@code Library.cost()}, which is 10. */
  JavacProject(Path folder) throws IOException {
    top = folder.toRealPath();
    module = top.resolve("module");
    git("init", "--initial-branch=main");
    Files.writeString(top.resolve(".gitignore"), "target/\n*.local\n");
    write(BUILD_FILE, "");
    write(
        LIBRARY,
        """
        public class Library {
          public static final int COST = 10;
          public static int cost() { return 10; }
          public static int unless(String resource) { return Library.class.getResource(resource) != null ? 10 : 30; }
        }
        """);
    write(
        SUITE,
        """
        import io.github.benchsuite.*;
        public class Bench implements Suite {
          public void register(Benchmarks b) {
            b.add(new Bencher() {
              public String id() { return "cost"; }
              public BenchResult run() { return BenchResult.of("work_s", Library.cost()); }
            });
          }
        }
        """);
  }

  JavacProject write(String path, String content) throws IOException {
    FileUtils.write(module.resolve(path).toFile(), content, UTF_8);
    return this;
  }

  JavacProject edit(String path, String from, String to) throws IOException {
    assertThat(module.resolve(path)).content(UTF_8).contains(from);
    return write(path, Files.readString(module.resolve(path)).replace(from, to));
  }

  /** Makes the benchmark report an expression. */
  JavacProject reports(String expression) throws IOException {
    return edit(SUITE, "Library.cost()", expression);
  }

  /** Makes {@code Library.cost()} three times as high. */
  JavacProject slowDown() throws IOException {
    return edit(LIBRARY, "return 10", "return 30");
  }

  JavacProject delete(String path) {
    Folders.remove(module.resolve(path));
    return this;
  }

  JavacProject moveTo(String name) throws IOException {
    module = Files.move(module, top.resolve(name));
    return this;
  }

  JavacProject commit() {
    return commit("A change");
  }

  JavacProject commit(String message) {
    return git("add", "--all").git("commit", "--allow-empty", "--no-gpg-sign", "-m", message);
  }

  JavacProject git(String... arguments) {
    TestGit.run(top, arguments);
    return this;
  }

  JavacProject saveBaseline() {
    assertThat(run(Goal.SAVE_BASELINE)).isEmpty();
    return this;
  }

  /** Leaves only what a clone would have of the module. */
  JavacProject asOnAnotherMachine() {
    return delete("target").delete(".benchsuite");
  }

  JavacProject compile() {
    started = Instant.now();
    assertThat(build(module, Optional.empty())).isInstanceOf(Built.class);
    return this;
  }

  /** Compiles and runs a goal, and returns what fails the build or the reason for a refusal. */
  String run(Goal goal, String... settings) {
    compile();
    SampleModule sample = SampleModule.empty(module);
    sample.classpath.add(module.resolve("target/classes"));
    sample.builds = this;
    sample.environment = environment;
    sample.installedSiblings = installedSiblings;
    printed = sample.printed;
    List<Entry> entries = new ArrayList<>(Typed.onCommandLine(settings));
    entries.addAll(
        Typed.in(Origin.Source.FILE, "effort=quick", "includes=*Bench", SampleModule.SMALL_FORKS));
    try {
      return String.join("\n", sample.run(goal.word(), entries).lines());
    } catch (UserError refusal) {
      return refusal.getMessage();
    }
  }

  String printed() {
    return String.join("\n", printed);
  }

  Path file(String path) {
    return module.resolve(path);
  }

  @Override
  public ProjectFiles files() {
    Path buildFile = module.resolve(BUILD_FILE);
    return new ProjectFiles(
        buildFile,
        buildFile,
        List.of(buildFile),
        List.of(buildFile, file("src")),
        List.of(file("target")));
  }

  @Override
  public BuildOutput output() {
    return BuildOutput.of(List.of(file("target/classes"), file("target/test-classes")), started);
  }

  @Override
  public String recipe() {
    return "javac";
  }

  @Override
  public Result build(ProjectCopy copy) {
    return copy.moduleFile()
        .map(file -> build(file.getParent(), copy.overrides().map(ProjectCopy.Overrides::folder)))
        .orElseGet(NoSuchModule::new);
  }

  private static Result build(Path module, Optional<Path> overrides) {
    Path main = module.resolve("target/classes");
    Path tests = module.resolve("target/test-classes");
    try {
      List<File> testSources = sourcesIn(module.resolve("src/test/java"));
      if (Files.exists(module.resolve(TEMPLATE))) {
        testSources.add(module.resolve("target/generated/Generated.java").toFile());
        FileUtils.copyFile(
            module.resolve(TEMPLATE).toFile(), testSources.get(testSources.size() - 1));
      }
      Stream<Path> forTests = Stream.of(main, SampleModule.locationOf(Suite.class));
      String errors =
          javac(sourcesIn(module.resolve("src/main/java")), main, Stream.of())
              + javac(testSources, tests, Stream.concat(overrides.stream(), forTests));
      if (Files.exists(module.resolve("src/main/resources"))) {
        FileUtils.copyDirectory(
            module.resolve("src/main/resources").toFile(), main.toFile(), false);
      }
      return errors.isEmpty()
          ? new Built(new Code(tests, List.of(main)))
          : new Failed(errors.lines().findFirst().orElseThrow(), errors);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<File> sourcesIn(Path folder) {
    return new ArrayList<>(FileUtils.listFiles(folder.toFile(), new String[] {"java"}, true));
  }

  private static String javac(List<File> sources, Path output, Stream<Path> classpath) {
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String path =
        Stream.concat(classpath, Stream.of(output))
            .map(Path::toString)
            .collect(joining(File.pathSeparator));
    String[] arguments =
        Stream.concat(
                Stream.of("-proc:none", "-d", output.toString(), "-classpath", path),
                sources.stream().map(File::toString))
            .toArray(String[]::new);
    ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments);
    return errors.toString(UTF_8);
  }

  @Override
  public List<Path> swap(Reference.Dependency dependency, Code today) {
    throw new UnsupportedOperationException();
  }

  @Override
  public List<Path> testLibraries() {
    return List.of();
  }
}
