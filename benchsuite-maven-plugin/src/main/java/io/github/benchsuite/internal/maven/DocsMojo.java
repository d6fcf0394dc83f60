package io.github.benchsuite.internal.maven;

import org.apache.maven.plugins.annotations.Mojo;

/** Rewrites the marked regions of Markdown files from the results. */
@Mojo(name = "docs", aggregator = true, threadSafe = true)
public final class DocsMojo extends ModuleMojo {}
