/** Runs task benchmarks and workloads, and keeps their records. */
@NullMarked
package io.github.benchsuite.internal.measure.task;

import org.jspecify.annotations.NullMarked;
