package io.github.benchsuite.internal.maven;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.Spelling;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The build that a goal runs in: which modules take part, and how the goal came to run. */
record Reactor(MavenSession session, MojoExecution execution) {
  static final Spelling SPELLING =
      new Spelling(List.of("mvn"), "benchsuite:", "-Dbenchsuite.", "mvn benchsuite:help", true);

  /** One execution of this goal in one module. */
  record Participant(MavenProject project, String executionId) {}

  PluginDescriptor plugin() {
    return execution.getMojoDescriptor().getPluginDescriptor();
  }

  Participant participant(MavenProject project) {
    return new Participant(project, execution.getExecutionId());
  }

  String mavenVersion() {
    return session.getSystemProperties().getProperty("maven.version", "");
  }

  Path localRepository() {
    return session
        .getRepositorySession()
        .getLocalRepository()
        .getBasedir()
        .toPath()
        .toAbsolutePath();
  }

  /** The {@code .mvn} folder that Maven has looked for. */
  Path configurationFolder() {
    File found = session.getRequest().getMultiModuleProjectDirectory();
    return (found != null ? found.toPath() : directoryOf(rootProject())).resolve(".mvn");
  }

  /** The settings and toolchains that this build has read, by the option that names each. */
  Map<String, Path> settingsFiles() {
    MavenExecutionRequest request = session.getRequest();
    Map<String, Path> files = new TreeMap<>();
    BiConsumer<String, @Nullable File> add =
        (option, file) -> {
          if (file != null && file.isFile()) {
            files.put(option, file.toPath().toAbsolutePath().normalize());
          }
        };
    add.accept("--settings", request.getUserSettingsFile());
    add.accept("--global-settings", request.getGlobalSettingsFile());
    add.accept("--toolchains", request.getUserToolchainsFile());
    return files;
  }

  /** Whether the goal is bound to a phase, and was not typed. */
  boolean isBound() {
    return execution.getSource() == MojoExecution.Source.LIFECYCLE;
  }

  /** A typed goal runs in every module, and a bound one in those that bind it to this phase. */
  List<Participant> participants() {
    return session.getProjects().stream()
        .flatMap(project -> isBound() ? boundIn(project) : Stream.of(participant(project)))
        .toList();
  }

  private Stream<Participant> boundIn(MavenProject project) {
    Plugin declared = project.getPlugin(plugin().getPluginLookupKey());
    return Stream.ofNullable(declared)
        .flatMap(plugin -> plugin.getExecutions().stream())
        .filter(bound -> bound.getGoals().contains(execution.getGoal()))
        .filter(bound -> Objects.equals(phaseOf(bound), execution.getLifecyclePhase()))
        .map(bound -> new Participant(project, bound.getId()));
  }

  private @Nullable String phaseOf(PluginExecution bound) {
    return bound.getPhase() != null ? bound.getPhase() : execution.getMojoDescriptor().getPhase();
  }

  /** Whether modules were left out, by {@code -pl}, {@code -rf}, {@code -N} or starting in one. */
  boolean isPartial() {
    Set<Path> built = session.getProjects().stream().map(Reactor::directoryOf).collect(toSet());
    return session.getProjects().size() < session.getAllProjects().size()
        || session.getProjects().stream()
            .flatMap(Reactor::withAggregators)
            .distinct()
            .flatMap(Reactor::moduleDirectories)
            .anyMatch(module -> !built.contains(module));
  }

  /** The project that holds all others, also when Maven was started in one of its modules. */
  MavenProject rootProject() {
    MavenProject started =
        session.getAllProjects().stream()
            .filter(MavenProject::isExecutionRoot)
            .findFirst()
            .orElse(session.getTopLevelProject());
    return withAggregators(started).reduce((inner, outer) -> outer).orElseThrow();
  }

  /**
   * The build's other modules: all of them for the top project, and otherwise those in its folder.
   */
  Stream<MavenProject> modulesUnder(MavenProject project) {
    return session.getProjects().stream()
        .filter(other -> !other.equals(project))
        .filter(
            other ->
                (!isBound() && project.equals(session.getTopLevelProject()))
                    || directoryOf(other).startsWith(directoryOf(project)));
  }

  ModuleLayout layoutOf(MavenProject project) {
    Path directory = directoryOf(project);
    Path root =
        Stream.concat(session.getAllProjects().stream(), withAggregators(project))
            .map(Reactor::directoryOf)
            .filter(directory::startsWith)
            .min(Comparator.comparingInt(Path::getNameCount))
            .orElse(directory);
    return new ModuleLayout(
        project.getArtifactId(),
        directory,
        Path.of(project.getBuild().getDirectory()),
        Path.of(project.getBuild().getTestOutputDirectory()),
        root,
        SPELLING);
  }

  /**
   * Maven compiles for a typed goal in a copy of the project, and forgets that it did. Modules that
   * depend on this one would then get an installed jar, however stale, or none at all.
   */
  void offerClassesToSiblings(MavenProject project) {
    project.addLifecyclePhase("compile");
    project.addLifecyclePhase("test-compile");
  }

  /**
   * Compiles a module's tests as Maven does for a typed {@code run}, unless this build already has.
   * A goal cannot declare that, since Maven would then repeat the lifecycle where it is bound.
   */
  void compileOnce(MavenProject project, LifecycleExecutor lifecycle) throws MojoFailureException {
    if (project.hasLifecyclePhase("test-compile") || (isBound() && isAggregator(project))) {
      return;
    }
    MojoExecution run =
        new MojoExecution(
            plugin().getMojo("run"), execution.getExecutionId(), execution.getSource());
    try {
      lifecycle.calculateForkedExecutions(run, session);
      lifecycle.executeForkedExecutions(run, session);
    } catch (Exception e) {
      throw new MojoFailureException(e.getMessage(), e);
    }
  }

  static boolean isAggregator(MavenProject project) {
    return project.getPackaging().equals("pom");
  }

  /** The project, and its parents for as long as each lists the one before as a module. */
  private static Stream<MavenProject> withAggregators(MavenProject project) {
    MavenProject parent = project.getParent();
    boolean listed =
        parent != null
            && parent.getFile() != null
            && moduleDirectories(parent).anyMatch(directoryOf(project)::equals);
    return Stream.concat(Stream.of(project), listed ? withAggregators(parent) : Stream.empty());
  }

  private static Stream<Path> moduleDirectories(MavenProject aggregator) {
    return aggregator.getModules().stream()
        .map(module -> directoryOf(aggregator).resolve(module).normalize())
        .map(path -> Files.isRegularFile(path) ? requireNonNull(path.getParent()) : path);
  }

  /** The pom that the user wrote. Plugins such as flatten and shade give the project another. */
  static Path pomOf(MavenProject project) {
    return requireNonNullElse(project.getModel().getPomFile(), project.getFile())
        .toPath()
        .toAbsolutePath()
        .normalize();
  }

  static Path directoryOf(MavenProject project) {
    return requireNonNull(pomOf(project).getParent());
  }
}
