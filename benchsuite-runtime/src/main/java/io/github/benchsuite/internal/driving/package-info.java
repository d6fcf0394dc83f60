/**
 * Runs the tasks of one benchmark inside a fork. Each record is sent as its task ends, so that a
 * crash loses none that was finished.
 */
@NullMarked
package io.github.benchsuite.internal.driving;

import org.jspecify.annotations.NullMarked;
