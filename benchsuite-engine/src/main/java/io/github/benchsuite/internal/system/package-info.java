/** Other programs, and the signals that end them. Nothing here knows what a benchmark is. */
@NullMarked
package io.github.benchsuite.internal.system;

import org.jspecify.annotations.NullMarked;
