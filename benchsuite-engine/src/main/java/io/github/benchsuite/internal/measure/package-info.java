/**
 * Measures planned points. Forks only time the batches that they are told to; how long to warm up,
 * how large a batch is and when there are enough samples is decided here.
 */
@NullMarked
package io.github.benchsuite.internal.measure;

import org.jspecify.annotations.NullMarked;
