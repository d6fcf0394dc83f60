/**
 * One class for each goal, and the steps that goals share. A command reads its settings, calls the
 * packages below, and returns what should fail the build.
 */
@NullMarked
package io.github.benchsuite.internal.command;

import org.jspecify.annotations.NullMarked;
