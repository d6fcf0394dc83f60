package io.github.benchsuite.internal.maven;

import org.apache.maven.plugins.annotations.Mojo;

/** Sends results to the team's server: those that it did not get, the last ones, or the inputs. */
@Mojo(name = "upload", aggregator = true, threadSafe = true)
public final class UploadMojo extends ModuleMojo {}
