/**
 * The fork's side of a JMH benchmark. The project's own JMH generates the timing loop and runs each
 * iteration, while the controller says how long each is and which is the last. JMH's runner, its
 * lock file and its list of benchmarks play no part.
 */
@NullMarked
package io.github.benchsuite.internal.jmh;

import org.jspecify.annotations.NullMarked;
