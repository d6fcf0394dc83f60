/**
 * Measures how often the paired comparison is right. It runs the engine's own trials on code whose
 * true change is known, on an idle and on a busy machine, and keeps each outcome in a journal.
 */
@NullMarked
package io.github.benchsuite.calibration.paired;

import org.jspecify.annotations.NullMarked;
