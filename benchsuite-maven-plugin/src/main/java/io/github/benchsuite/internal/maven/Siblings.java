package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.message.UserError;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.DefaultProjectBuildingRequest;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.project.ProjectBuildingException;
import org.apache.maven.project.ProjectBuildingResult;

/** The modules of the whole project, including those that this build leaves out. */
record Siblings(Reactor reactor, ProjectBuilder poms) {
  /** The artifact ids of those that Maven took from a repository, without a word. */
  List<String> installedFor(MavenProject project) {
    Path repository =
        reactor.session().getRepositorySession().getLocalRepository().getBasedir().toPath();
    return all().stream()
        .filter(sibling -> !Reactor.isAggregator(sibling))
        .filter(
            sibling -> {
              Artifact used =
                  project
                      .getArtifactMap()
                      .get(sibling.getGroupId() + ":" + sibling.getArtifactId());
              return used != null
                  && used.getBaseVersion().equals(sibling.getVersion())
                  && used.getFile().toPath().startsWith(repository);
            })
        .map(MavenProject::getArtifactId)
        .toList();
  }

  /** Started in a module's folder, Maven has not read the others. */
  private List<MavenProject> all() {
    MavenProject root = reactor.rootProject();
    if (reactor.session().getAllProjects().contains(root)) {
      return reactor.session().getAllProjects();
    }
    try {
      return poms
          .build(
              List.of(root.getFile()),
              true,
              new DefaultProjectBuildingRequest(reactor.session().getProjectBuildingRequest()))
          .stream()
          .map(ProjectBuildingResult::getProject)
          .toList();
    } catch (ProjectBuildingException e) {
      throw new UserError(
          "Could not read the modules of " + root.getFile() + ". " + e.getMessage());
    }
  }
}
