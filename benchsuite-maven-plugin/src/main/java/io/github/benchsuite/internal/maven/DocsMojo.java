package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.run.Review;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;

/** Rewrites the marked regions of Markdown files from the results. */
@Mojo(name = "docs", aggregator = true, threadSafe = true)
public final class DocsMojo extends ModuleMojo {
  @Override
  public void execute() throws MojoFailureException {
    distribution(goal -> goal.review(Review.DOCS));
  }
}
