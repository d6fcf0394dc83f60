package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.message.UserError;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Adds a first suite, a nornir.toml and the pom's entries, or makes a project in an empty folder.
 */
@Mojo(name = "init", requiresProject = false, aggregator = true, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class InitMojo extends AbstractMojo {
  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  private MavenSession session;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  private MojoExecution execution;

  @Override
  public void execute() throws MojoFailureException {
    Scaffold scaffold = new Scaffold(execution.getVersion(), new MavenConsole(getLog()));
    MavenProject project = session.getCurrentProject();
    try {
      if (project.getFile() == null) {
        scaffold.create(Path.of(session.getExecutionRootDirectory()).toAbsolutePath());
      } else {
        scaffold.addTo(describe(project));
      }
    } catch (UserError e) {
      throw new MojoFailureException(e.getMessage());
    }
  }

  private Scaffold.Existing describe(MavenProject project) {
    if (Reactor.isAggregator(project)) {
      throw new UserError(
          project.getArtifactId()
              + " has the packaging pom, so it compiles no tests. Run init in the folder of the module that is to have benchmarks.");
    }
    Map<String, String> versions = new HashMap<>();
    project
        .getDependencies()
        .forEach(each -> versions.put(each.getArtifactId(), each.getVersion()));
    project
        .getBuildPlugins()
        .forEach(each -> versions.put(each.getArtifactId(), each.getVersion()));
    return new Scaffold.Existing(
        new Reactor(session, execution).layoutOf(project),
        project.getFile().toPath(),
        Path.of(project.getBuild().getTestSourceDirectory()),
        project.getGroupId(),
        versions,
        propertiesOf(project));
  }

  private static Map<String, String> propertiesOf(MavenProject project) {
    Map<String, String> properties = new HashMap<>();
    project
        .getProperties()
        .forEach((name, value) -> properties.put(name.toString(), value.toString()));
    Plugin compiler = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
    if (compiler != null && compiler.getConfiguration() instanceof Xpp3Dom configuration) {
      for (Xpp3Dom parameter : configuration.getChildren()) {
        properties.put(
            "maven.compiler." + parameter.getName(), String.valueOf(parameter.getValue()));
      }
    }
    return properties;
  }
}
