/**
 * JMH's JSON format, in both directions: its files become rows, and a run's timed rows become such
 * a file. Nothing here needs JMH.
 */
@NullMarked
package io.github.benchsuite.internal.jmhjson;

import org.jspecify.annotations.NullMarked;
