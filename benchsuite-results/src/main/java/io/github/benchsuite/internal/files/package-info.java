/** Reads, writes, locks and finds files. Nothing here knows what a benchmark is. */
@NullMarked
package io.github.benchsuite.internal.files;

import org.jspecify.annotations.NullMarked;
