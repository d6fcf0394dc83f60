package io.github.benchsuite.internal.maven;

import org.apache.maven.plugins.annotations.Mojo;

/** Turns JMH's JSON files into results and history, and into a baseline if one is named. */
@Mojo(name = "import", aggregator = true, threadSafe = true)
public final class ImportMojo extends ModuleMojo {}
