/**
 * A task over a range of cycles: which of them are one client's, and how a cycle becomes data. It
 * is all arithmetic, so every process reaches the same answer without asking another.
 */
@NullMarked
package io.github.benchsuite.internal.workload;

import org.jspecify.annotations.NullMarked;
