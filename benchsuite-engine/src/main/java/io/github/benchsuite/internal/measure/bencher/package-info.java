/** Runs the benchmarks that measure themselves. */
@NullMarked
package io.github.benchsuite.internal.measure.bencher;

import org.jspecify.annotations.NullMarked;
