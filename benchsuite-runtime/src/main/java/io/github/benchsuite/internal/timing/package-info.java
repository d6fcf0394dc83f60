/**
 * The loops that time an operation inside a fork, and the means to keep the JIT from removing it.
 * How many calls to make, and when to stop, is the controller's decision.
 */
@NullMarked
package io.github.benchsuite.internal.timing;

import org.jspecify.annotations.NullMarked;
