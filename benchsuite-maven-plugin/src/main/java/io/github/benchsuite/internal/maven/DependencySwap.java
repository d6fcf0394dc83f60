package io.github.benchsuite.internal.maven;

import static java.util.stream.Collectors.toCollection;

import io.github.benchsuite.internal.message.Suggestions;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.Reference;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.graph.Exclusion;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;

/** A module's classpath with another version of one dependency, or of the module itself. */
record DependencySwap(
    MavenProject project,
    RepositorySystem repositories,
    RepositorySystemSession session,
    Reference.Dependency wanted) {

  /** All of it but the test classes. */
  List<Path> classpath() {
    obstacle()
        .ifPresent(
            why -> {
              throw new UserError(why);
            });
    List<Artifact> today = today();
    boolean itself = isWanted(RepositoryUtils.toArtifact(project.getArtifact()));
    List<Artifact> replaced =
        itself
            ? List.of(new DefaultArtifact(wanted.toString()))
            : today.stream().filter(this::isWanted).toList();

    try {
      Set<String> staying = neededWithoutIt();
      // What others need too keeps its version, unless it is of the same family.
      List<Artifact> swapped =
          resolve(replaced).stream()
              .filter(
                  artifact ->
                      itself
                          || artifact.getGroupId().equals(wanted.group())
                          || !staying.contains(keyOf(artifact)))
              .toList();
      swapped.forEach(artifact -> staying.remove(keyOf(artifact)));
      Stream<Path> libraries =
          Stream.concat(
                  swapped.stream(),
                  today.stream().filter(artifact -> staying.contains(keyOf(artifact))))
              .map(artifact -> artifact.getFile().toPath());
      return Stream.concat(
              itself ? Stream.empty() : Stream.of(Path.of(project.getBuild().getOutputDirectory())),
              libraries)
          .toList();
    } catch (RepositoryException e) {
      throw new UserError(
          "Could not get " + wanted + " to compare with. Check the version. " + e.getMessage());
    }
  }

  /**
   * The other version with what its own pom asks for. Today's dependency management is left out,
   * since a BOM would hold the rest of a library's family at today's version.
   */
  private List<Artifact> resolve(List<Artifact> replaced) throws RepositoryException {
    List<Exclusion> exclusions =
        dependencies(project.getDependencies())
            .filter(declared -> isWanted(declared.getArtifact()))
            .flatMap(declared -> declared.getExclusions().stream())
            .toList();
    List<Dependency> roots =
        replaced.stream()
            .map(
                artifact ->
                    new DefaultArtifact(
                        wanted.group(),
                        wanted.artifact(),
                        artifact.getClassifier(),
                        artifact.getExtension(),
                        wanted.version()))
            .map(artifact -> new Dependency(artifact, "compile", false, exclusions))
            .toList();
    // The reactor would answer for a version that it is building with today's classes.
    RepositorySystemSession released =
        new DefaultRepositorySystemSession(session).setWorkspaceReader(null);
    CollectRequest graph =
        new CollectRequest(roots, List.of(), project.getRemoteProjectRepositories());
    return repositories
        .resolveDependencies(released, new DependencyRequest(graph, null))
        .getArtifactResults()
        .stream()
        .map(ArtifactResult::getArtifact)
        .filter(artifact -> artifact.getExtension().equals("jar"))
        .toList();
  }

  private List<Artifact> today() {
    return project.getArtifacts().stream()
        .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
        .map(RepositoryUtils::toArtifact)
        .toList();
  }

  /** What the module needs for reasons other than the dependency that goes. */
  private Set<String> neededWithoutIt() throws RepositoryException {
    Exclusion it = new Exclusion(wanted.group(), wanted.artifact(), "*", "*");
    List<Dependency> others =
        dependencies(project.getDependencies())
            .filter(declared -> !isWanted(declared.getArtifact()))
            .map(
                declared ->
                    declared.setExclusions(
                        Stream.concat(declared.getExclusions().stream(), Stream.of(it)).toList()))
            .toList();
    List<Dependency> managed =
        project.getDependencyManagement() == null
            ? List.of()
            : dependencies(project.getDependencyManagement().getDependencies()).toList();
    CollectRequest graph =
        new CollectRequest(others, managed, project.getRemoteProjectRepositories());
    return below(repositories.collectDependencies(session, graph).getRoot())
        .map(DependencySwap::keyOf)
        .collect(toCollection(HashSet::new));
  }

  private static Stream<Artifact> below(DependencyNode node) {
    return node.getChildren().stream()
        .flatMap(child -> Stream.concat(Stream.of(child.getArtifact()), below(child)));
  }

  private Stream<Dependency> dependencies(List<org.apache.maven.model.Dependency> declared) {
    return declared.stream()
        .map(each -> RepositoryUtils.toDependency(each, session.getArtifactTypeRegistry()));
  }

  /** Why there is nothing to swap, if so. */
  Optional<String> obstacle() {
    String name = wanted.group() + ":" + wanted.artifact();
    List<String> known =
        Stream.concat(
                Stream.of(RepositoryUtils.toArtifact(project.getArtifact())), today().stream())
            .map(artifact -> artifact.getGroupId() + ":" + artifact.getArtifactId())
            .toList();
    if (known.contains(name)) {
      return Optional.empty();
    }
    return Optional.of(
        project.getArtifactId()
            + " does not use "
            + name
            + ", so both sides would be the same. "
            + Suggestions.didYouMean(name, known, "mvn dependency:list shows what it uses."));
  }

  private boolean isWanted(Artifact artifact) {
    return artifact.getGroupId().equals(wanted.group())
        && artifact.getArtifactId().equals(wanted.artifact());
  }

  private static String keyOf(Artifact artifact) {
    return artifact.getGroupId() + ":" + artifact.getArtifactId() + ":" + artifact.getClassifier();
  }
}
