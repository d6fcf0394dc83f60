/**
 * A module's earlier runs. The folder keeps each in a file of its own, and a timeline follows one
 * row through those that can be compared.
 */
@NullMarked
package io.github.benchsuite.internal.history;

import org.jspecify.annotations.NullMarked;
