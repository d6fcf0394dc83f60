/**
 * Runs a module's scaling gates, each meter of each gate in a fork of its own. The judging is the
 * runtime's, so a gate means the same here as in a unit test. An exploring gate's is {@code
 * explore}'s.
 */
@NullMarked
package io.github.benchsuite.internal.scaling;

import org.jspecify.annotations.NullMarked;
