package io.github.benchsuite.internal.maven;

import org.apache.maven.plugins.annotations.Mojo;

/** Prints the command for each of the clients. */
@Mojo(name = "split", aggregator = true, threadSafe = true)
public final class SplitMojo extends ModuleMojo {}
