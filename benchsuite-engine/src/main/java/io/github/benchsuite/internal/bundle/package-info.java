/**
 * A folder that runs a module's benchmarks with only a JDK. The plugin writes it, and the jar
 * inside it reads it.
 */
@NullMarked
package io.github.benchsuite.internal.bundle;

import org.jspecify.annotations.NullMarked;
