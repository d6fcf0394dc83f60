/**
 * Finds the first slow commit. The search knows only the graph of commits, and the bisector answers
 * its questions with paired comparisons.
 */
@NullMarked
package io.github.benchsuite.internal.bisect;

import org.jspecify.annotations.NullMarked;
