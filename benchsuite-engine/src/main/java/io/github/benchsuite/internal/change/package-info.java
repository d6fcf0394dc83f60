/**
 * Reads the bytecode of two sides, to find what differs between them and what a benchmark could
 * call. It runs nothing.
 */
@NullMarked
package io.github.benchsuite.internal.change;

import org.jspecify.annotations.NullMarked;
