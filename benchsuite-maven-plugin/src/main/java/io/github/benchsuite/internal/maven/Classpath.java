package io.github.benchsuite.internal.maven;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.host.Harness;
import io.github.benchsuite.internal.message.UserError;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;

/** What a module's forks run on. */
final class Classpath {
  private static final String RUNTIME = "io.github.benchsuite:benchsuite-runtime";
  private static final String JMH = "org.openjdk.jmh:jmh-core";

  private Classpath() {}

  /** Whether it has what a benchmark is written against. */
  static boolean mayHaveBenchmarks(MavenProject project) {
    return Stream.of(RUNTIME, JMH).anyMatch(project.getArtifactMap()::containsKey);
  }

  /** Whether it is the project's copy of our runtime, which never runs: the plugin's hides it. */
  static boolean isRuntime(Artifact artifact) {
    return RUNTIME.equals(artifact.getGroupId() + ":" + artifact.getArtifactId());
  }

  static List<Path> of(MavenProject project) {
    try {
      return project.getTestClasspathElements().stream().map(Path::of).toList();
    } catch (DependencyResolutionRequiredException e) {
      throw new IllegalStateException("The goal declares that it needs the test scope", e);
    }
  }

  /** The plugin's runtime hides the project's, so that an older one speaks today's protocol. */
  static Harness harness(MavenProject project, PluginDescriptor plugin) {
    Artifact ours = requireNonNull(plugin.getArtifactMap().get(RUNTIME));
    String theirs = project.getArtifactMap().getOrDefault(RUNTIME, ours).getBaseVersion();
    if (new ComparableVersion(theirs).compareTo(new ComparableVersion(ours.getBaseVersion())) > 0) {
      throw new UserError(
          "benchsuite-runtime "
              + theirs
              + " is newer than the plugin, which is "
              + plugin.getVersion()
              + ". Use version "
              + theirs
              + " of benchsuite-maven-plugin too.");
    }
    return new Harness(
        ours.getFile().toPath(),
        jarOf("benchsuite-agent", plugin),
        jarOf("benchsuite-jmh", plugin));
  }

  /** Fetches the jar that a bundle runs with. It is large, so no other goal waits for it. */
  static Path executableJar(
      PluginDescriptor plugin,
      RepositorySystem repositories,
      RepositorySystemSession session,
      MavenProject project) {
    String coordinates =
        "io.github.benchsuite:benchsuite-cli:" + plugin.getPluginArtifact().getBaseVersion();
    try {
      ArtifactRequest request =
          new ArtifactRequest(
              new DefaultArtifact(coordinates), project.getRemotePluginRepositories(), null);
      return repositories.resolveArtifact(session, request).getArtifact().getFile().toPath();
    } catch (ArtifactResolutionException e) {
      throw new UserError(
          "A bundle needs "
              + coordinates
              + (session.isOffline()
                  ? ", which Maven cannot fetch while it is offline. Run bundle once without --offline."
                  : ". " + e.getMessage()));
    }
  }

  private static Path jarOf(String artifact, PluginDescriptor plugin) {
    return requireNonNull(plugin.getArtifactMap().get("io.github.benchsuite:" + artifact))
        .getFile()
        .toPath();
  }
}
