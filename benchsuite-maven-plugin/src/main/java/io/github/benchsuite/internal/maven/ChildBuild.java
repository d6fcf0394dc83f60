package io.github.benchsuite.internal.maven;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.files.TempFolder;
import io.github.benchsuite.internal.host.BuildProcess;
import io.github.benchsuite.internal.host.Builds;
import io.github.benchsuite.internal.host.Code;
import io.github.benchsuite.internal.host.ProjectCopy;
import io.github.benchsuite.internal.message.UserError;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Model;
import org.apache.maven.model.io.xpp3.MavenXpp3Writer;
import org.apache.maven.project.MavenProject;

/**
 * A second Maven, like this one, that takes one module of a copy of the project up to a phase.
 *
 * @param siblings the coordinates of the project's modules as they are today
 */
record ChildBuild(Reactor reactor, MavenProject module, List<String> siblings, String phase) {
  private static final String EXTENSIONS = "maven.ext.class.path";
  private static final String JVM_OPTIONS = "MAVEN_OPTS";

  /** These variables belong to this build's command line or folder, or to a git hook. */
  private static final Pattern NOT_INHERITED =
      Pattern.compile(
          "MAVEN_(ARGS|CONFIG|BASEDIR|PROJECTBASEDIR|CMD_LINE_ARGS)|GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)");

  /** The arguments that decide what the build produces. */
  List<String> choices() {
    MavenSession session = reactor.session();
    TypedArguments typed = typed();
    // Maven 4 fails on a profile that an older commit lacks, unless that is marked as optional.
    String optional = reactor.mavenVersion().startsWith("3.") ? "" : "?";
    return Stream.of(
            session.getRequest().getActiveProfiles().stream()
                .filter(typed::hasProfile)
                .map(profile -> "-P" + optional + profile),
            session.getRequest().getInactiveProfiles().stream()
                .filter(typed::hasProfile)
                .map(profile -> "-P!" + optional + profile),
            session.getUserProperties().stringPropertyNames().stream()
                .filter(name -> !name.equals(EXTENSIONS) && !MavenSettings.isSetting(name))
                .filter(typed::hasProperty)
                .sorted()
                .map(name -> "-D" + name + "=" + session.getUserProperties().getProperty(name)),
            Stream.of(
                "-DskipTests", "-Dbenchsuite.skip", "-Dmaven.build.cache.enabled=false", phase))
        .flatMap(arguments -> arguments)
        .toList();
  }

  /** The options for the JVM of that Maven. */
  String jvmOptions() {
    return typed().withoutJvmConfig(System.getenv().getOrDefault(JVM_OPTIONS, ""));
  }

  Builds.Result run(ProjectCopy copy) {
    try {
      Builds.Result outcome = run(copy, copy.projectFile());
      return outcome instanceof Builds.NoSuchModule && copy.moduleFile().isPresent()
          ? run(copy, aggregatorOf(copy.projectFile(), copy.moduleFile().get()))
          : outcome;
    } catch (IOException e) {
      throw new UserError("run Maven on " + copy.projectFile(), e);
    }
  }

  private Builds.Result run(ProjectCopy copy, Path pom) throws IOException {
    try (TempFolder exchange = TempFolder.named("build")) {
      ChildJob job = jobFor(copy, exchange.path());
      job.write();
      ProcessBuilder builder =
          new ProcessBuilder(command(copy, pom, job))
              .directory(requireNonNull(pom.getParent()).toFile());
      builder.environment().keySet().removeIf(NOT_INHERITED.asMatchPredicate());
      builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
      builder.environment().put(JVM_OPTIONS, jvmOptions());
      String output = BuildProcess.outputOf(builder);
      if (!Files.exists(job.report())) {
        return new Builds.Failed(causeIn(output), output);
      }
      List<Path> classpath = Files.readAllLines(job.report()).stream().map(Path::of).toList();
      return classpath.isEmpty() ? new Builds.NoSuchModule() : new Builds.Built(Code.of(classpath));
    }
  }

  private ChildJob jobFor(ProjectCopy copy, Path exchange) {
    return new ChildJob(
        exchange,
        module.getGroupId(),
        module.getArtifactId(),
        copy.moduleFile(),
        copy.folder(),
        Optional.of(copy.original()).filter(any -> copy.ofCommit()),
        copy.ofCommit() ? siblings : List.of(),
        copy.overrides().filter(ProjectCopy.Overrides::forMain).map(ProjectCopy.Overrides::folder),
        copy.overrides().map(ProjectCopy.Overrides::folder));
  }

  /** Writes a pom that builds a project together with a module that it does not list. */
  private static Path aggregatorOf(Path projectFile, Path moduleFile) throws IOException {
    Path pom = projectFile.resolveSibling(".benchsuite-pom.xml");
    Model model = new Model();
    model.setModelVersion("4.0.0");
    model.setGroupId("io.github.benchsuite");
    model.setArtifactId("aggregator");
    model.setVersion("1");
    model.setPackaging("pom");
    Stream.of(projectFile, moduleFile)
        .forEach(
            file -> model.addModule(requireNonNull(pom.getParent()).relativize(file).toString()));
    try (var out = Files.newOutputStream(pom)) {
      new MavenXpp3Writer().write(out, model);
    }
    return pom;
  }

  private List<String> command(ProjectCopy copy, Path pom, ChildJob job) {
    MavenExecutionRequest request = reactor.session().getRequest();
    Path maven =
        Path.of(
            System.getProperty("maven.home", ""),
            "bin",
            File.separatorChar == '/' ? "mvn" : "mvn.cmd");
    List<String> command =
        new ArrayList<>(
            List.of(
                maven.toString(),
                "--batch-mode",
                "--no-transfer-progress",
                "--file",
                pom.toString()));
    reactor
        .settingsFiles()
        .forEach(
            (option, file) ->
                command.addAll(List.of(option, copy.versionOf(file).orElse(file).toString())));
    if (request.isOffline()) {
      command.add("--offline");
    }
    command.addAll(choices());
    command.add("-Dmaven.repo.local=" + reactor.localRepository());
    command.add("-D" + EXTENSIONS + "=" + reactor.plugin().getPluginArtifact().getFile());
    command.add("-D" + ChildJob.FOLDER + "=" + job.folder());
    return command;
  }

  private TypedArguments typed() {
    return TypedArguments.ofThisBuild(reactor.configurationFolder());
  }

  /**
   * Maven's first error that is more than a heading. A time may stand before its level, and {@code
   * style.color} colours it even in batch mode.
   */
  static String causeIn(String output) {
    return Pattern.compile("(?m)\\[(?:ERROR|FATAL)] +(.*[^:\\s]) *$")
        .matcher(output.replaceAll("\\e\\[[\\d;]*m", ""))
        .results()
        .findFirst()
        .map(error -> error.group(1).replaceFirst("\\.?( -> \\[Help \\d+])?$", "."))
        .orElse("Maven ended without naming an error.");
  }
}
