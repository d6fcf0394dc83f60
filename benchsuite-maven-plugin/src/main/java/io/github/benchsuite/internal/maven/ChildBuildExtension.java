package io.github.benchsuite.internal.maven;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * Runs inside a {@link ChildBuild}, whose pom may never have heard of benchsuite. It narrows the
 * build to one module and what that needs, and reports the module's test classpath. Only Maven's
 * own classes can be loaded there, so it uses none of ours.
 */
public final class ChildBuildExtension extends AbstractMavenLifecycleParticipant {
  /** The property with the module's group and artifact id. */
  static final String MODULE = "benchsuiteChild.module";

  /** The property with the file to write: empty for no such module, and absent after a failure. */
  static final String REPORT = "benchsuiteChild.report";

  private @Nullable MavenProject module;

  @Override
  public void afterProjectsRead(MavenSession session) throws MavenExecutionException {
    String wanted = session.getUserProperties().getProperty(MODULE);
    if (wanted == null) {
      return;
    }
    Thread watcher = new Thread(ChildBuildExtension::endWithTheParent, "benchsuite-watcher");
    watcher.setDaemon(true);
    watcher.start();

    // A project may have moved to another group since.
    MavenProject found =
        session.getProjects().stream()
            .filter(project -> wanted.endsWith(":" + project.getArtifactId()))
            .max(Comparator.comparing(project -> wanted.startsWith(project.getGroupId() + ":")))
            .orElse(null);
    if (found == null) {
      report(session, List.of());
      throw new MavenExecutionException(
          "There is no module " + wanted, session.getRequest().getPom());
    }
    List<MavenProject> needed =
        new ArrayList<>(session.getProjectDependencyGraph().getUpstreamProjects(found, true));
    needed.add(found);
    session.setProjects(needed);
    module = found;
  }

  @Override
  public void afterSessionEnd(MavenSession session) throws MavenExecutionException {
    if (module != null && !session.getResult().hasExceptions()) {
      // The last mojo left its own choice of scopes in force.
      module.setArtifactFilter(artifact -> true);
      try {
        report(session, module.getTestClasspathElements());
      } catch (DependencyResolutionRequiredException e) {
        throw new MavenExecutionException("The test classpath was not resolved", e);
      }
    }
  }

  private static void report(MavenSession session, List<String> classpath)
      throws MavenExecutionException {
    try {
      Files.write(Path.of(session.getUserProperties().getProperty(REPORT)), classpath);
    } catch (IOException e) {
      throw new MavenExecutionException("Could not report the test classpath", e);
    }
  }

  private static void endWithTheParent() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException brokenPipe) {
      // That is the same news as the end of the input.
    }
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Runtime.getRuntime().halt(1);
  }
}
