package io.github.benchsuite.internal.maven;

import org.apache.maven.plugins.annotations.Mojo;

/** Makes one set of reports from those of shards, clients or modules. */
@Mojo(name = "merge", aggregator = true, threadSafe = true)
public final class MergeMojo extends ModuleMojo {}
