package io.github.benchsuite.internal.maven;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.host.BuildOutput;
import io.github.benchsuite.internal.host.Builds;
import io.github.benchsuite.internal.host.Code;
import io.github.benchsuite.internal.host.ProjectCopy;
import io.github.benchsuite.internal.host.ProjectFiles;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/** Builds and resolves other versions of one module, in the way that this build did today's. */
record MavenBuilds(
    Reactor reactor, MavenProject project, Siblings siblings, RepositorySystem repositories)
    implements Builds {
  private static final Pattern VARIABLE = Pattern.compile("\\benv\\.(\\w+)");

  @Override
  public ProjectFiles files() {
    return new ModuleFiles(reactor, project, siblings).describe();
  }

  @Override
  public BuildOutput output() {
    return new ModuleFiles(reactor, project, siblings).output();
  }

  @Override
  public String recipe() {
    ChildBuild child = childBuild();
    List<String> settings =
        reactor.settingsFiles().values().stream().map(TextFiles::orEmpty).toList();
    Stream<String> poms =
        files().inputs().stream().filter(Files::isRegularFile).map(TextFiles::orEmpty);
    return Stream.of(
            Stream.of(
                project.getGroupId() + ":" + project.getArtifactId(),
                String.valueOf(Reactor.pomOf(reactor.rootProject()).getFileName()),
                System.getProperty("java.home"),
                Runtime.version().toString(),
                reactor.mavenVersion(),
                child.jvmOptions()),
            child.choices().stream(),
            settings.stream(),
            Stream.concat(settings.stream(), poms)
                .flatMap(text -> VARIABLE.matcher(text).results())
                .map(variable -> variable.group(1) + "=" + System.getenv(variable.group(1))),
            // The old commit would get the newest snapshots too, if it were built now.
            libraries()
                .filter(Artifact::isSnapshot)
                .map(artifact -> artifact.getId() + " " + artifact.getFile().lastModified()))
        .flatMap(lines -> lines)
        .collect(joining("\n"));
  }

  @Override
  public Result build(ProjectCopy copy) {
    return childBuild().run(copy);
  }

  /** Today's code may be a clean build of a copy, whose classpath has the order of Maven's own. */
  @Override
  public List<Path> swap(Reference.Dependency dependency, Code today) {
    List<Path> asBuilt = Classpath.of(project);
    if (asBuilt.size() != today.classpath().size()) {
      throw new UserError(
          "A copy of this tree has other dependencies than this build. Start the build with clean.");
    }
    return swapOf(dependency).classpath().stream()
        .map(
            entry ->
                asBuilt.contains(entry) ? today.classpath().get(asBuilt.indexOf(entry)) : entry)
        .toList();
  }

  @Override
  public Optional<String> whyNotSwap(Reference.Dependency dependency) {
    return swapOf(dependency).obstacle();
  }

  @Override
  public List<Path> testLibraries() {
    return libraries()
        .filter(
            artifact ->
                Artifact.SCOPE_TEST.equals(artifact.getScope())
                    && artifact.getArtifactHandler().isAddedToClasspath())
        .map(artifact -> artifact.getFile().toPath())
        .toList();
  }

  private DependencySwap swapOf(Reference.Dependency dependency) {
    return new DependencySwap(
        project, repositories, reactor.session().getRepositorySession(), dependency);
  }

  private ChildBuild childBuild() {
    return new ChildBuild(
        reactor,
        project,
        siblings.all().stream()
            .map(each -> ChildBuildCheck.coordinatesOf(each.getArtifact()))
            .toList(),
        phase());
  }

  /**
   * The copy goes as far as this build has. A sibling's jar may hold what its classes lack, as when
   * it is shaded, and a plugin may rewrite the test classes.
   */
  private String phase() {
    boolean packaged =
        NeededModules.of(project, reactor.session()).stream()
            .filter(other -> !other.equals(project) && !Reactor.isAggregator(other))
            .anyMatch(other -> other.hasLifecyclePhase("package"));
    if (packaged || fromSiblings().stream().anyMatch(used -> used.getFile().isFile())) {
      return "package";
    }
    return project.hasLifecyclePhase("process-test-classes")
        ? "process-test-classes"
        : "test-compile";
  }

  private Stream<Artifact> libraries() {
    List<Artifact> built = fromSiblings();
    return project.getArtifacts().stream().filter(artifact -> !built.contains(artifact));
  }

  private List<Artifact> fromSiblings() {
    return siblings.builtFor(project).values().stream().flatMap(List::stream).toList();
  }
}
