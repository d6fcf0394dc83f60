/**
 * Turns what users typed on the command line, in {@code nornir.toml} and in the pom into one typed
 * set of settings. Every value keeps its origin, so that a message can point to it.
 */
@NullMarked
package io.github.benchsuite.internal.settings;

import org.jspecify.annotations.NullMarked;
