/** Times the operations that suites register with {@code measure} and {@code sweep}. */
@NullMarked
package io.github.benchsuite.internal.measure.timed;

import org.jspecify.annotations.NullMarked;
