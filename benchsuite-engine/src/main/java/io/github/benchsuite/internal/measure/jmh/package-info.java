/** Times JMH benchmarks, one iteration at a time, on the project's own JMH. */
@NullMarked
package io.github.benchsuite.internal.measure.jmh;

import org.jspecify.annotations.NullMarked;
