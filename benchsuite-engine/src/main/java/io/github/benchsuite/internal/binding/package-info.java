/**
 * Reads the chains of functions that turn a cycle into data. A chain becomes plain arithmetic,
 * which is all that a fork gets.
 */
@NullMarked
package io.github.benchsuite.internal.binding;

import org.jspecify.annotations.NullMarked;
