package io.github.benchsuite.internal.maven;

import org.apache.maven.plugins.annotations.Mojo;

/** Shows each row over the runs that were kept, with its lasting steps and its drift. */
@Mojo(name = "history", aggregator = true, threadSafe = true)
public final class HistoryMojo extends ModuleMojo {}
