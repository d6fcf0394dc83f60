/**
 * Judges a run against old code or stored numbers, and says whether that fails the build. Rows are
 * matched by id, and each gets a verdict for its mean time or for each metric with a direction.
 */
@NullMarked
package io.github.benchsuite.internal.compare;

import org.jspecify.annotations.NullMarked;
