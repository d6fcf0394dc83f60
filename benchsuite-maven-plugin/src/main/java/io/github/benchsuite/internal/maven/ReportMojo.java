package io.github.benchsuite.internal.maven;

import org.apache.maven.plugins.annotations.Mojo;

/** Builds report.html again from the result files, as one page for all modules. */
@Mojo(name = "report", aggregator = true, threadSafe = true)
public final class ReportMojo extends ModuleMojo {}
