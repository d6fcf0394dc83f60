/**
 * Sums task records up, and scores them. A score depends only on a spec, two counts and the
 * samples, all of which a results file holds.
 */
@NullMarked
package io.github.benchsuite.internal.scoring;

import org.jspecify.annotations.NullMarked;
