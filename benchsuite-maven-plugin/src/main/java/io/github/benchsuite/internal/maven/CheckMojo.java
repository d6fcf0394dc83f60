package io.github.benchsuite.internal.maven;

import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Measures what the build has compiled, and compiles nothing again. Bind this one to a phase. */
@Mojo(
    name = "check",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class CheckMojo extends ModuleMojo {
  @Override
  public void execute() throws MojoFailureException {
    execute(ModuleGoal.Action.MEASURE);
  }
}
