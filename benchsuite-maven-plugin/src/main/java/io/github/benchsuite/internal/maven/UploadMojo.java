package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.run.Review;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;

/** Sends results to the team's server: those that it did not get, the last ones, or the inputs. */
@Mojo(name = "upload", aggregator = true, threadSafe = true)
public final class UploadMojo extends ModuleMojo {
  @Override
  public void execute() throws MojoFailureException {
    distribution(goal -> goal.review(Review.UPLOAD));
  }
}
