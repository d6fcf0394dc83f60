/**
 * The executable jar. Like the plugin, it only turns what was typed into a request to the engine.
 */
@NullMarked
package io.github.benchsuite.internal.cli;

import org.jspecify.annotations.NullMarked;
