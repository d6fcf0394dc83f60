/**
 * What benchmarks are written against. Implement {@link io.github.benchsuite.Suite} to have
 * operations timed for you, or {@link io.github.benchsuite.Bencher} to report your own metrics.
 * Packages under {@code internal} are not API and change without notice.
 */
@NullMarked
package io.github.benchsuite;

import org.jspecify.annotations.NullMarked;
