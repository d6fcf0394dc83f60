package io.github.benchsuite.internal.maven;

import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Compares if baseline or against is set, and otherwise runs. Then it runs the scaling gates. It
 * compiles the tests only if the build has not, so bind this one to a phase.
 */
@Mojo(
    name = "check",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class CheckMojo extends ModuleMojo {
  @Override
  public void execute() throws MojoFailureException {
    compileOnce();
    super.execute();
  }
}
