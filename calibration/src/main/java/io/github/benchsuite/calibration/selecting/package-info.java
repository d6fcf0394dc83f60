/** What skipping untouched rows and a time budget save, on generated projects and on libraries. */
@NullMarked
package io.github.benchsuite.calibration.selecting;

import org.jspecify.annotations.NullMarked;
