package io.github.benchsuite.calibration;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.report.Template;
import io.github.benchsuite.internal.results.ResultsFile;
import io.github.benchsuite.internal.results.Row;
import io.github.benchsuite.internal.system.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A Maven project in a git repository of its own, which a figure generates. */
public final class Project {
  private final Path folder;

  /**
   * Starts a project under this module's build folder. Dependencies are "group:artifact:version".
   */
  public Project(String name, List<String> dependencies) throws IOException {
    this.folder = Path.of("target", name).toAbsolutePath();
    Folders.remove(folder);
    Files.createDirectories(folder);
    git("init", "--quiet");
    write(".gitignore", "target/\n");
    write("pom.xml", pomWith(dependencies));
  }

  private static String pomWith(List<String> dependencies) {
    String xml =
        dependencies.stream()
            .map(
                coordinates ->
                    coordinates.replaceFirst(
                        "(.*):(.*):(.*)",
                        "<dependency><groupId>$1</groupId><artifactId>$2</artifactId><version>$3</version></dependency>"))
            .collect(joining("\n"));
    return Template.resource(Project.class, "pom.xml")
        .replace("@VERSION@", Row.class.getPackage().getImplementationVersion())
        .replace("<!-- @DEPENDENCIES@ -->", xml);
  }

  public void write(String path, String content) {
    AtomicFile.write(folder.resolve(path), content);
  }

  /** Commits all files, and returns the commit. */
  public String commit(String message) throws IOException {
    git("add", "--all");
    git(
        "-c",
        "user.name=Calibration",
        "-c",
        "user.email=calibration@example.org",
        "commit",
        "--no-gpg-sign",
        "-m",
        message);
    return git("rev-parse", "HEAD");
  }

  /** Runs Maven here, and returns how many seconds it took. */
  public double time(String... arguments) throws IOException, InterruptedException {
    return Maven.time(
        Stream.concat(Stream.of("--file", folder.toString()), Stream.of(arguments))
            .toArray(String[]::new));
  }

  /** Reads one of the last goal's reports. */
  public <T> T report(String file, Class<T> type, int format) throws ResultsFile.Damaged {
    return ResultsFile.read(folder.resolve("target/benchmarks").resolve(file), file, type, format);
  }

  private String git(String... arguments) throws IOException {
    Program git =
        Program.run(
            folder, Stream.concat(Stream.of("git"), Stream.of(arguments)).toArray(String[]::new));
    if (!git.succeeded()) {
      throw new IOException(git.errors());
    }
    return git.output().strip();
  }
}
