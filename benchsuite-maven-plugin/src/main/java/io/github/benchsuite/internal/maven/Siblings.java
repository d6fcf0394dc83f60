package io.github.benchsuite.internal.maven;

import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.message.UserError;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Model;
import org.apache.maven.model.Parent;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.project.DefaultProjectBuildingRequest;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.project.ProjectBuildingException;
import org.apache.maven.project.ProjectBuildingResult;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/** The modules of the whole project, including those that this build leaves out. */
final class Siblings {
  private final Reactor reactor;
  private final ProjectBuilder poms;
  private @Nullable List<MavenProject> all;

  Siblings(Reactor reactor, ProjectBuilder poms) {
    this.reactor = reactor;
    this.poms = poms;
  }

  /** The modules that this build has made for another, each with what that uses of it. */
  Map<MavenProject, List<Artifact>> builtFor(MavenProject project) {
    Map<MavenProject, List<Artifact>> built = new LinkedHashMap<>();
    for (MavenProject module : reactor.session().getProjects()) {
      List<Artifact> used =
          onClasspathOf(project)
              .filter(artifact -> isOf(module, artifact))
              .filter(
                  artifact -> !artifact.getFile().toPath().startsWith(reactor.localRepository()))
              .toList();
      if (!used.isEmpty()) {
        built.put(module, used);
      }
    }
    return built;
  }

  /**
   * The artifact ids of the modules that another uses, and that this build did not make. Maven
   * takes those from a repository without a word, and Maven 4 from one in {@code target}.
   */
  List<String> installedFor(MavenProject project, List<File> pomsNearby) {
    Set<Artifact> built =
        builtFor(project).values().stream().flatMap(List::stream).collect(Collectors.toSet());
    List<MavenProject> modules = all();
    // Benchmarks often have a pom that no other lists, and take the library from ~/.m2.
    List<Model> neighbours =
        pomsNearby.stream().flatMap(file -> rawModelOf(file).stream()).toList();
    return onClasspathOf(project)
        .filter(artifact -> !built.contains(artifact) && !Classpath.isRuntime(artifact))
        .filter(
            artifact ->
                modules.stream().anyMatch(module -> isOf(module, artifact))
                    || neighbours.stream().anyMatch(pom -> mayMake(pom, artifact, project)))
        .map(Artifact::getArtifactId)
        .distinct()
        .toList();
  }

  List<MavenProject> all() {
    if (all == null) {
      all = readAll();
    }
    return all;
  }

  /** Started in a module's folder, Maven has not read the others. */
  private List<MavenProject> readAll() {
    MavenProject root = reactor.rootProject();
    if (reactor.session().getAllProjects().contains(root)) {
      return reactor.session().getAllProjects();
    }
    try {
      return poms
          .build(
              List.of(Reactor.pomOf(root).toFile()),
              true,
              new DefaultProjectBuildingRequest(reactor.session().getProjectBuildingRequest()))
          .stream()
          .map(ProjectBuildingResult::getProject)
          .toList();
    } catch (ProjectBuildingException e) {
      throw new UserError(
          "Could not read the modules of " + Reactor.pomOf(root) + ". " + e.getMessage());
    }
  }

  private static Optional<Model> rawModelOf(File pom) {
    try (InputStream in = new FileInputStream(pom)) {
      return Optional.of(new MavenXpp3Reader().read(in, false));
    } catch (IOException | XmlPullParserException makesNothing) {
      return Optional.empty();
    }
  }

  /** A group that is a property may be any, and such a version any but a release of the past. */
  private static boolean mayMake(Model pom, Artifact artifact, MavenProject user) {
    Parent parent = requireNonNullElse(pom.getParent(), new Parent());
    String group = pom.getGroupId() != null ? pom.getGroupId() : parent.getGroupId();
    String version = pom.getVersion() != null ? pom.getVersion() : parent.getVersion();
    boolean current = artifact.isSnapshot() || artifact.getBaseVersion().equals(user.getVersion());
    return artifact.getArtifactId().equals(pom.getArtifactId())
        && (isUnknown(group) || artifact.getGroupId().equals(group))
        && (isUnknown(version) ? current : artifact.getBaseVersion().equals(version));
  }

  private static boolean isUnknown(@Nullable String coordinate) {
    return coordinate == null || coordinate.contains("${");
  }

  private static boolean isOf(MavenProject module, Artifact artifact) {
    return ChildBuildCheck.coordinatesOf(artifact)
        .equals(ChildBuildCheck.coordinatesOf(module.getArtifact()));
  }

  private static Stream<Artifact> onClasspathOf(MavenProject project) {
    return project.getArtifacts().stream()
        .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath());
  }
}
