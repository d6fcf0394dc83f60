/**
 * Decides what runs: each benchmark at each of its points, as the settings select them. It also
 * judges, over all modules of a build, whether every name that the user gave meant something.
 */
@NullMarked
package io.github.benchsuite.internal.plan;

import org.jspecify.annotations.NullMarked;
