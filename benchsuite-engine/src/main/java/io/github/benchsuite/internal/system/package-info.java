/**
 * What the engine needs of the operating system: other programs, signals, temporary folders, and
 * files that are written whole. Nothing here knows what a benchmark is.
 */
@NullMarked
package io.github.benchsuite.internal.system;

import org.jspecify.annotations.NullMarked;
