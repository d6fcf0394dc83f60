package io.github.benchsuite.internal.maven;

import static java.util.stream.Collectors.joining;

import io.github.benchsuite.internal.oldcode.Builds;
import io.github.benchsuite.internal.settings.Reference;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/** Builds and resolves one module's old code, in the way that this build did today's. */
record MavenBuilds(Reactor reactor, MavenProject project, RepositorySystem repositories)
    implements Builds {
  @Override
  public Path projectFile() {
    return reactor.rootProject().getFile().toPath();
  }

  @Override
  public String recipe() {
    return String.join(
        "\n",
        System.getProperty("java.home"),
        Runtime.version().toString(),
        String.join("\n", childBuild().choices()),
        // The old commit would get the newest snapshots too, if it were built now.
        project.getArtifacts().stream()
            .filter(artifact -> artifact.isSnapshot() && !isSibling(artifact))
            .map(artifact -> artifact.getId() + " " + artifact.getFile().lastModified())
            .collect(joining("\n")));
  }

  @Override
  public Outcome build(Path projectFile) {
    return childBuild().run(projectFile);
  }

  @Override
  public List<Path> swap(Reference.Dependency dependency) {
    return swapOf(dependency).classpath();
  }

  /** Why the module has nothing to swap, if so. */
  Optional<String> whyNotSwap(Reference.Dependency dependency) {
    return swapOf(dependency).obstacle();
  }

  @Override
  public List<Path> testLibraries() {
    return project.getArtifacts().stream()
        .filter(
            artifact ->
                Artifact.SCOPE_TEST.equals(artifact.getScope())
                    && artifact.getArtifactHandler().isAddedToClasspath()
                    && !isSibling(artifact))
        .map(artifact -> artifact.getFile().toPath())
        .toList();
  }

  private DependencySwap swapOf(Reference.Dependency dependency) {
    return new DependencySwap(
        project, repositories, reactor.session().getRepositorySession(), dependency);
  }

  /** A sibling's jar may hold what its classes lack, as when it is shaded, so like meets like. */
  private ChildBuild childBuild() {
    boolean packaged =
        project.getArtifacts().stream()
            .anyMatch(
                artifact -> isSibling(artifact) && artifact.getFile().getName().endsWith(".jar"));
    return new ChildBuild(
        reactor.session(), reactor.plugin(), project, packaged ? "package" : "test-compile");
  }

  private boolean isSibling(Artifact artifact) {
    return reactor.session().getAllProjects().stream()
        .anyMatch(
            module ->
                module.getGroupId().equals(artifact.getGroupId())
                    && module.getArtifactId().equals(artifact.getArtifactId()));
  }
}
