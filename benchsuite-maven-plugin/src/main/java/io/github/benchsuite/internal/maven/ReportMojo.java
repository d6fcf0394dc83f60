package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.run.Review;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;

/** Builds report.html again from the result files, as one page for all modules. */
@Mojo(name = "report", aggregator = true, threadSafe = true)
public final class ReportMojo extends ModuleMojo {
  @Override
  public void execute() throws MojoFailureException {
    distribution(goal -> goal.review(Review.REPORT));
  }
}
