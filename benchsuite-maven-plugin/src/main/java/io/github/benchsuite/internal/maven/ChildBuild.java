package io.github.benchsuite.internal.maven;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.oldcode.Builds;
import io.github.benchsuite.internal.oldcode.Code;
import io.github.benchsuite.internal.system.Credentials;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** A second Maven, like this one, that takes one module of another checkout up to a phase. */
record ChildBuild(
    MavenSession session, PluginDescriptor plugin, MavenProject module, String phase) {
  private static final String EXTENSIONS = "maven.ext.class.path";

  /** They belong to this build's command line or folder, or to a git hook that started it. */
  private static final Pattern NOT_INHERITED =
      Pattern.compile(
          "MAVEN_(ARGS|CONFIG|BASEDIR|PROJECTBASEDIR|CMD_LINE_ARGS)|GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)");

  /** The arguments that decide what the build produces. */
  List<String> choices() {
    MavenExecutionRequest request = session.getRequest();
    List<String> arguments = new ArrayList<>();
    request.getActiveProfiles().forEach(profile -> arguments.add("-P" + profile));
    request.getInactiveProfiles().forEach(profile -> arguments.add("-P!" + profile));
    session.getUserProperties().stringPropertyNames().stream()
        .filter(name -> !name.equals(EXTENSIONS) && !MavenSettings.isSetting(name))
        .sorted()
        .forEach(
            name ->
                arguments.add("-D" + name + "=" + session.getUserProperties().getProperty(name)));
    arguments.addAll(
        List.of(
            "-DskipTests",
            "-Dbenchsuite.skip",
            "-D"
                + ChildBuildExtension.MODULE
                + "="
                + module.getGroupId()
                + ":"
                + module.getArtifactId(),
            phase));
    return arguments;
  }

  Builds.Outcome run(Path projectFile) {
    Path report = projectFile.resolveSibling(".benchsuite-classpath");
    ProcessBuilder builder =
        new ProcessBuilder(command(projectFile, report))
            .directory(requireNonNull(projectFile.getParent()).toFile())
            .redirectErrorStream(true);
    builder.environment().keySet().removeIf(NOT_INHERITED.asMatchPredicate());
    Credentials.withhold(builder);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    try {
      Process maven = builder.start();
      String output;
      // Its standard input stays open until it ends, which is how it knows that this build lives.
      try (BufferedReader printed = maven.inputReader()) {
        output = printed.lines().collect(joining("\n"));
      }
      maven.onExit().join();
      if (!Files.exists(report)) {
        return new Builds.Failed(causeIn(output), output);
      }
      List<Path> classpath = Files.readAllLines(report).stream().map(Path::of).toList();
      return classpath.isEmpty() ? new Builds.NoSuchModule() : new Builds.Built(Code.of(classpath));
    } catch (IOException e) {
      throw new UserError("run Maven on " + projectFile, e);
    }
  }

  private List<String> command(Path projectFile, Path report) {
    MavenExecutionRequest request = session.getRequest();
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
                projectFile.toString()));
    addFile(command, "--settings", request.getUserSettingsFile());
    addFile(command, "--global-settings", request.getGlobalSettingsFile());
    addFile(command, "--toolchains", request.getUserToolchainsFile());
    if (request.isOffline()) {
      command.add("--offline");
    }
    command.addAll(choices());
    command.add(
        "-Dmaven.repo.local="
            + session.getRepositorySession().getLocalRepository().getBasedir().getAbsolutePath());
    command.add("-D" + EXTENSIONS + "=" + plugin.getPluginArtifact().getFile());
    command.add("-D" + ChildBuildExtension.REPORT + "=" + report);
    return command;
  }

  private static void addFile(List<String> command, String option, @Nullable File file) {
    if (file != null && file.isFile()) {
      command.addAll(List.of(option, file.getAbsolutePath()));
    }
  }

  /** Maven's first error that is more than a heading. */
  private static String causeIn(String output) {
    return output
        .lines()
        .filter(line -> line.matches("\\[(ERROR|FATAL)] .*[^:\\s]\\s*"))
        .findFirst()
        .map(line -> line.substring(line.indexOf(' ')).strip().replaceFirst("\\.?$", "."))
        .orElse("Maven ended without naming an error.");
  }
}
