/**
 * Finds out whether a change reaches a row, by watching the row on both sides. A row that it does
 * not reach needs no pairs. Any doubt counts as reaching it.
 */
@NullMarked
package io.github.benchsuite.internal.reach;

import org.jspecify.annotations.NullMarked;
