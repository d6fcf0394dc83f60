package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.message.UserError;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;

/** A goal that works on each module's suites. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class ModuleMojo extends PomParameters {
  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  private MavenSession session;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  private MojoExecution execution;

  @Inject private ToolchainManager toolchains;

  final void execute(ModuleGoal.Action action) throws MojoFailureException {
    try {
      Reactor reactor = new Reactor(session, execution);
      new ModuleGoal(reactor, project, new Jdks(toolchains, session), new MavenConsole(getLog()))
          .execute(action);
    } catch (UserError e) {
      getLog().debug(e);
      throw new MojoFailureException(e.getMessage());
    }
  }
}
