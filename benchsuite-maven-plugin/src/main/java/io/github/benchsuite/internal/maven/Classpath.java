package io.github.benchsuite.internal.maven;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.message.UserError;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;

/** What a module's forks run on. */
final class Classpath {
  private static final String RUNTIME = "io.github.benchsuite:benchsuite-runtime";

  private Classpath() {}

  static boolean hasRuntime(MavenProject project) {
    return project.getArtifactMap().containsKey(RUNTIME);
  }

  /**
   * The plugin's runtime comes first, so that a project on an older one speaks today's protocol.
   */
  static List<Path> of(MavenProject project, PluginDescriptor plugin) {
    Artifact ours = requireNonNull(plugin.getArtifactMap().get(RUNTIME));
    String theirs = requireNonNull(project.getArtifactMap().get(RUNTIME)).getBaseVersion();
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
    try {
      return Stream.concat(
              Stream.of(ours.getFile().toPath()),
              project.getTestClasspathElements().stream().map(Path::of))
          .toList();
    } catch (DependencyResolutionRequiredException e) {
      throw new IllegalStateException("The goal declares that it needs the test scope", e);
    }
  }

  /** The jar that counts work. Only the plugin depends on it. */
  static Path agent(PluginDescriptor plugin) {
    return jarOf("benchsuite-agent", plugin);
  }

  /** The jar that a bundle runs with. */
  static Path executableJar(PluginDescriptor plugin) {
    return jarOf("benchsuite-cli", plugin);
  }

  private static Path jarOf(String artifact, PluginDescriptor plugin) {
    return requireNonNull(plugin.getArtifactMap().get("io.github.benchsuite:" + artifact))
        .getFile()
        .toPath();
  }
}
