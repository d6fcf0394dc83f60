/**
 * The Maven goals. They turn Maven's model of a project and a build into the engine's requests, and
 * hold all that benchsuite knows about how Maven behaves.
 */
@NullMarked
package io.github.benchsuite.internal.maven;

import org.jspecify.annotations.NullMarked;
