package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.engine.Engine;
import io.github.benchsuite.internal.host.Failures;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.settings.crypto.SettingsDecrypter;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;

/**
 * A goal that the engine carries out, by the command of the same name. {@link MavenSettings} reads
 * its settings. Its superclass is generated, and only declares them for IDEs.
 */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class ModuleMojo extends PomParameters {
  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  private MavenSession session;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  private MojoExecution execution;

  @Inject private ToolchainManager toolchains;

  @Inject private RepositorySystem repositories;
  @Inject private ProjectBuilder poms;

  @Inject private LifecycleExecutor lifecycle;
  @Inject private SettingsDecrypter passwords;

  @Override
  public void execute() throws MojoFailureException {
    Reactor reactor = new Reactor(session, execution);
    Console console = new MavenConsole(getLog());
    if (execution.getMojoDescriptor().getDependencyResolutionRequired() != null) {
      reactor.offerClassesToSiblings(project);
      if (Classpath.mayHaveBenchmarks(project)) {
        new BuildCache(reactor, console).bypassUnlessItRunsUs();
      }
    }
    MavenBuilds builds =
        new MavenBuilds(reactor, project, new Siblings(reactor, poms), repositories);
    try {
      Failures failures =
          Engine.run(
              execution.getGoal(),
              new MavenHost(builds, new Jdks(toolchains, session), passwords, console));
      if (!failures.lines().isEmpty()) {
        throw new UserError(String.join("\n", failures.lines()));
      }
    } catch (UserError e) {
      getLog().debug(e);
      throw new MojoFailureException(e.getMessage());
    }
  }

  /** Compiles the module's tests, unless this build already has. */
  final void compileOnce() throws MojoFailureException {
    new Reactor(session, execution).compileOnce(project, lifecycle);
  }
}
